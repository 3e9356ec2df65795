package io.github.hasard.edward.internal.rules.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Names;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldState;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.Trials;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.morale.MoraleTest;
import io.github.hasard.edward.internal.rules.field.movement.Charges;
import io.github.hasard.edward.internal.rules.field.movement.Reach;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Turn;
import io.vavr.Lazy;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;

/**
 * Every condition of every card, as the field shows it. Each die is a 4, so ½D is 2, 1D is 4 and 2D is 8. Each choice is
 * the first, and nobody gives an order.
 */
class CardsOnTheFieldTest {
    private static final Game<FieldState, FieldView> GAME = EdwardI.battle()
            .withData(Script.json("{'field':{'scenery':{'france':[],'wales':[],'scotland':[],'england':[]}}}"))
            .withOption("battle", Script.json("""
                    {'garrison':50,
                     'edward':{'points':400,'priests':1,'wagons':2,'commands':[
                       {'leader':'Edward','quality':'exceptional','units':[{'troops':'knights','stands':6},
                         {'troops':'shire militia','stands':6},{'troops':'Welsh longbowmen','stands':6}]},
                       {'leader':'Surrey','quality':'average','units':[{'troops':'Irish kerns','stands':6},
                         {'troops':'foot sergeants','stands':4}]}]},
                     'opponent':{'points':400,'priests':1,'wagons':1,'commands':[
                       {'leader':'Wallace','quality':'average','units':[{'troops':'Scottish knights','stands':4},
                         {'troops':'Scottish spearmen','stands':6}]}]}}"""));

    /**
     * A card, a condition's number, and what is true when orders are first written, or on the turn after an "@". A fact
     * is a side's or a unit's figure, the stands of some troops on the field, or the squares of some ground.
     */
    private static final Seq<String> FACTS = Array.ofAll("""
            2C.1 E:passing on 6=9
            2C.2 O:heroes=1
            2C.4 E:English archers=2
            2D.1 E5:row=6; E:knights=0; E5:rushing@2=1; E5:rushing@3=0
            2H.1 E:Welsh longbowmen=2
            2H.2 O:heroes=1
            2H.3 O:blessings@3=0; O:blessings@5=1
            2S.1 E:knights=4; O:knights=2
            2S.2 E1:speed=2
            3C.1 O1:needs=3
            3C.2 E:supply=4
            3D.1 E1:speed=2
            3D.2 bog=5
            3H.1 O:highlanders=0; O:highlanders@2=5
            3S.1 E:knights=4
            3S.2 E:heroes=1; O:heroes=1
            3S.3 E3:range=3
            4C.1 E:orders=6
            4C.2 E:English archers=2
            4D.1 O:orders=4
            4D.2 O:supply=8; O:heroes=1
            4H.1 E:supply=4
            4H.2 E:blessings@5=0
            4S.1 O:heroes=1
            4S.2 E:English archers=2
            4S.4 O:passing on 3=4
            5C.1 O:German mercenaries=5
            5C.2 E:knights=3; O:Scottish knights=2
            5D.1 E5:row=6; E5:rushing@2=1; E5:rushing@3=0; E1:speed@2=0; E1:speed@3=3
            5H.1 E:Irish kerns=2; O:Irish kerns=4; O:heroes=1
            5S.1 O:hobilars=3
            5S.2 O:orders=2; O:heroes=1
            6C.1 E:shire militia=2
            6C.2 O:orders=4
            6C.3 E:English archers=2
            6D.1 O:orders=4
            6D.2 O:supply=8; O:heroes=1
            6D.3 E:English archers=2
            6H.1 potholes=6
            6H.2 E:supply=4
            6S.1 O:Irish kerns=5
            6S.2 O:orders=2
            7C.1 O:bolt shooters=2; O:supply=8
            7C.3 E:English archers=2
            7D.1 O:orders=5
            7D.3 E:English archers=2
            7D.4 E:blessings@5=0
            7H.1 stream=17; bridge=1; road=11
            7H.2 O:orders=4
            7H.3 E:heroes=1
            7S.1 O:heroes=1
            7S.2 O:supply=8
            7S.3 O:passing on 3=4
            7S.4 E:English archers=2
            8C.1 O:Angevin crossbowmen=0; O:Angevin crossbowmen@2=5
            8D.1 E:supply=4
            8D.2 O:orders=4
            8D.3 E:knights=4
            8H.1 E:foot sergeants@3=0; E:foot sergeants@4=4; E5:weary@4=1
            8S.1 E:supply=4
            8S.2 O:heroes=1
            8S.3 E:English archers=2
            9C.1 E:Irish kerns=4
            9C.2 O:bolt shooters=1; O:supply=8
            9C.3 E:English archers=2
            9D.1 E:foot sergeants@3=0; E:foot sergeants@4=4; E5:weary@4=1
            9H.1 bog=13
            9H.2 O:heroes=1
            9S.1 stream=17; bridge=1
            10C.1 O:zealous knights@2=0; O:zealous knights@3=3
            10C.2 E:supply=4
            10D.1 E:knights=6; E:foot sergeants=0; E:foot sergeants@2=4; E1:weary=0; E5:weary@2=1
            10H.1 ridge=3; steep=2
            10H.2 E1:speed@2=1; E1:speed@3=3; E1:weary=1
            10S.1 O:Scottish knights=7
            10S.2 O:heroes=1
            10S.3 O:orders=4
            J.1 O:hobilars@3=0; O:hobilars@4=5; O:heroes@4=1
            J.2 E:heroes=1
            J.3 ditch=4
            Q.1 O1:needs=1
            Q.2 E:supply=4
            Q.3 E:English archers=2
            Q.5 O:heroes=1
            K.1 E:orders=6
            K.2 E:English archers=2
            K.3 O:supply=8
            K.4 O:passing on 4=4
            A.3 O:heroes=1; O:supply=8
            A.4 O:orders=4
            A.5 E:English archers=2""".lines());

    private static final Lazy<Seq<Field>> WITHOUT_A_CARD = Lazy.of(() -> turns("none", 5));

    static Iterable<String> facts() {
        return FACTS;
    }

    @ParameterizedTest
    @org.junit.jupiter.params.provider.MethodSource("facts")
    void aConditionChangesTheFieldAtTheTimeThatTheBookSays(String line) {
        Seq<String[]> facts = Array.of(line.split(" ", 2)[1].split("; ", -1))
                .map(fact -> (fact.contains("@") ? fact : fact.replace("=", "@1=")).split("[@=]", -1));
        Seq<Field> turns = turns(
                line.substring(0, line.indexOf('.')),
                facts.map(fact -> Integer.parseInt(fact[1])).max().get());
        Function<Seq<Field>, Seq<Integer>> measured =
                fields -> facts.map(fact -> measure(fields.get(Integer.parseInt(fact[1]) - 1), fact[0]));
        assertThat(measured.apply(turns))
                .isEqualTo(facts.map(fact -> Integer.parseInt(fact[2])))
                .isNotEqualTo(measured.apply(WITHOUT_A_CARD.get()));
    }

    @Test
    void everyConditionThatIsNotTheCampaignsHasItsFacts() {
        Seq<String> conditions = Card.PACK
                .map(Card::event)
                .distinct()
                .flatMap(card -> Trials.conditions(card)
                        .zipWithIndex()
                        .filter(condition -> condition._1.get("campaign").isEmpty())
                        .map(condition -> card + "." + (condition._2 + 1)));
        assertThat(FACTS.map(line -> line.substring(0, line.indexOf(' '))))
                .containsExactlyInAnyOrderElementsOf(conditions);
    }

    @Test
    void onTheTenOfDiamondsEdwardPicksEachTurnAndAnEnemyMaySackTheCamp() {
        var picking = until("10D", "Choose the command");
        assertThat(picking.field().turn()).isEqualTo(1);
        var second = until(picking.then("command 2"), "Give a secret");
        assertThat(List.of(second.square("E1"), second.square("E4"))).containsExactly("off", "1,1");

        var camp = GAME.withOption(
                        "edward",
                        Script.json(
                                "{'camp':12,'wagons':2,'commands':[{'leader':'Edward','quality':'average','units':[]}]}"))
                .withOption("position", Skirmish.position("E knights 10 at 1,1 | O hobilars 2 at 9,5", ""));
        assertThat(Skirmish.of(camp)
                        .then("deploy O1 8,12 | deploy O2 9,12")
                        .orders("", "move O3 9,3")
                        .field())
                .returns(0, field -> field.supply(Side.EDWARD))
                .returns(20, field -> field.loss(Side.EDWARD));
    }

    @Test
    void reservesRollFromTheSecondTurnAndComeOnFreshOnAFive() {
        var rolling = until("2D", "Whether Edward");
        assertThat(rolling.field().turn()).isEqualTo(2);
        assertThat(rolling.then("4").square("E1")).isEqualTo("off");
        assertThat(rolling.then("5 | deploy E1 4,1").unit("E1").isWeary()).isFalse();
    }

    @Test
    void aRushingCommandTakesNoOrdersAndMakesForTheEnemy() {
        var first = until("5D", "Give a secret");
        assertThat(first.refusal("defend E5")).isEqualTo("rushing");
        assertThat(first.refusal("move E1 1,2")).isEqualTo("out-of-reach");
        assertThat(first.orders("", "").square("E5")).isEqualTo("2,8");
    }

    @Test
    void aLateCommandComesOnWithinFourOfItsMarker() {
        var arriving = until(until("8H", "Mark where").then("mark 18,1"), "Bring on");
        assertThat(arriving.moves())
                .containsExactlyElementsOf(Array.rangeClosed(14, 18).map(column -> "deploy E4 " + column + ",1"));
    }

    @Test
    void theJacksHobilarsComeOnWhereTheyWereSecretlyNotedAndShakeEnemiesWithinFour() {
        var deployed = until(until("J", "Secretly choose").then("enter right-flank-english-half"), "Give a secret");
        assertThat(deployed.match().view(Side.EDWARD.seat()).toJson().toString())
                .doesNotContain("right-flank");
        var arriving = until(deployed, "Bring on");
        assertThat(arriving.moves())
                .containsExactlyElementsOf(Array.rangeClosedBy(6, 3, -1).map(row -> "deploy O3 1," + row));
        var ambush = arriving.then("deploy O3 1,4").quietly();
        assertThat(ambush.unit("O3").facing()).isEqualTo(Facing.EAST);
        assertThat(ambush.events(FightEvent.Tested.class)
                        .map(test -> test.unit().label()))
                .containsExactly("E1", "E2");
    }

    @Test
    void highlandersMayComeOnAlongTheirOwnHalfOfEitherFlank() {
        assertThat(until("3H", "Bring on").moves())
                .contains("deploy O3 9,12", "deploy O3 1,7", "deploy O3 18,7")
                .doesNotContain("deploy O3 1,6", "deploy O3 9,11");
    }

    @Test
    void aBogIsLaidAfterDeploymentAndKeepsFourSquaresFromTheEnglish() {
        var laying = until("9H", "Lay the card's bog");
        assertThat(laying.field().units()).allMatch(unit -> unit.square().isDefined());
        assertThat(laying.moves()).contains("bog 3,5").doesNotContain("bog 3,4");
        Battlefield field = laying.then("bog 3,5").field();
        assertThat(List.of(4, 5, 7, 8).map(row -> field.ground(new Square(3, row))))
                .containsExactly(Ground.OPEN, Ground.BOG, Ground.BOG, Ground.OPEN);
    }

    @Test
    void edwardShiftsOrWheelsTheDitchByNoMoreThanHisDie() {
        var laid = until("J", "Lay the card's ditch").then("ditch 5,8 to 8,8");
        assertThat(laid.moves())
                .hasSize(9)
                .contains("ditch 5,8 to 8,8", "ditch 6,8 to 9,8", "ditch 5,7 to 8,7", "ditch 5,8 to 8,9");
        Battlefield field = laid.then("ditch 5,7 to 8,7").field();
        assertThat(List.of(7, 8).map(row -> field.ground(new Square(5, row))))
                .containsExactly(Ground.DITCH, Ground.OPEN);
    }

    @Test
    void aDitchStaysBetweenTheDeploymentZonesAndSlantsWhenOneEndIsSwung() {
        var laying = until("J", "Lay the card's ditch");
        assertThat(laying.then("ditch 1,3 to 4,3").moves())
                .containsExactlyInAnyOrder(
                        "ditch 1,3 to 4,3",
                        "ditch 2,3 to 5,3",
                        "ditch 1,4 to 4,4",
                        "ditch 1,4 to 4,3",
                        "ditch 1,3 to 4,4");
        var swung = laying.then("ditch 5,9 to 8,9 | ditch 5,9 to 8,10");
        assertThat(swung.events(FieldEvent.GroundLaid.class).last().squares().mkString(" "))
                .isEqualTo("5,9 6,9 7,10 8,10");
    }

    @Test
    void aSecretEntryIsShownWhenItIsUsedAndOneOnTheBaselineShakesNobody() {
        var arriving = until(until("J", "Secretly choose").then("enter baseline-left"), "Bring on");
        assertThat(arriving.events(BattleEvent.EntryRevealed.class)).hasSize(1);
        assertThat(arriving.then("deploy O3 15,12")
                        .events(FieldEvent.Deployed.class)
                        .last())
                .returns(Facing.SOUTH, FieldEvent.Deployed::facing)
                .returns(4, FieldEvent.Deployed::turn);
    }

    @Test
    void aRidgeIsSteepInTheMiddle() {
        Battlefield field =
                until("10H", "Lay the card's ridge").then("ridge 5,8 to 9,8").field();
        assertThat(List.of(5, 7, 9).map(column -> field.ground(new Square(column, 8))))
                .containsExactly(Ground.RIDGE, Ground.STEEP, Ground.RIDGE);
    }

    @Test
    void aPriestAddsABlessingOnTurnsOneThreeAndFive() {
        assertThat(turns("none", 7).map(field -> field.blessings(Side.EDWARD))).containsExactly(1, 1, 2, 2, 3, 3, 3);
        assertThat(until("none", "Give a secret").events(FieldEvent.Blessed.class))
                .containsExactly(new FieldEvent.Blessed(Side.EDWARD, 1), new FieldEvent.Blessed(Side.OPPONENT, 1));
    }

    @Test
    void aStreamThatIsTooShortToCrossTheFieldCutsACorner() {
        var laying = Skirmish.of(GAME.withOption("card", "9S")).then("1 2");
        assertThat(laying.moves()).contains("stream 1,3 to 6,1").doesNotContain("stream 1,3 to 18,3");
        var bridging = laying.then("stream 1,3 to 6,1");
        assertThat(bridging.moves()).hasSize(30 / 4 + 1).contains("bridge 1,3", "bridge 6,3", "bridge 6,1");
    }

    private static Skirmish until(String card, String question) {
        return until(Skirmish.of(GAME.withOption("card", card)), question);
    }

    private static Skirmish until(Skirmish from, String question) {
        Match<FieldState, FieldView> match = from.match();
        while (!(match.turn() instanceof Turn.Chance chance
                        ? chance.what()
                        : match.decision().get().prompt())
                .startsWith(question)) {
            match = match.play(next(match)).get();
        }
        return new Skirmish(match);
    }

    /** The field when orders are first written on each turn. */
    private static Seq<Field> turns(String card, int last) {
        var match = Match.startWithRealDice(GAME.withOption("card", card));
        Seq<Field> turns = Array.empty();
        while (turns.size() < last) {
            match = match.play(next(match)).get();
            int turn = turns.size() + 1;
            turns = turns.appendAll(match.state()
                    .field()
                    .filter(field -> field.phase() == Phase.ORDERS && field.turn() == turn)
                    .map(Field.class::cast));
        }
        return turns;
    }

    /** A garrison raises archers, a bog goes in the open, and a leader drawn by lot is the last. */
    private static Move next(Match<FieldState, FieldView> match) {
        if (match.turn() instanceof Turn.Chance chance) {
            return Skirmish.faces(chance, "4")
                    .map(faces -> chance.read(faces).get())
                    .getOrElse(() -> chance.odds().outcomes().last());
        }
        boolean raised = match.state()
                .battle()
                .edward()
                .units()
                .exists(unit -> unit.troops().name().equals("English archers"));
        return List.of(raised ? "" : "raise English archers", "done", "bog 12,7")
                .flatMap(text -> match.moves().find(move -> move.text().equals(text)))
                .headOption()
                .getOrElse(match.moves().head());
    }

    private static int measure(Field field, String fact) {
        if (!fact.contains(":")) {
            return field.land()
                    .squares()
                    .count(square -> Names.of(field.ground(square)).equals(fact));
        }
        String of = fact.substring(0, fact.indexOf(':'));
        String what = fact.substring(of.length() + 1);
        Side side = of.startsWith("E") ? Side.EDWARD : Side.OPPONENT;
        Seq<Body> bodies = field.bodies()
                .of(side)
                .filter(body -> body.isOnField()
                        && (of.length() == 1 || body.id().label().equals(of)));
        ToIntFunction<Body> each = body -> switch (what) {
            case "heroes" -> field.heroes(body);
            case "row" -> Grid.row(body.at());
            case "speed" -> Reach.speed(field, body, false);
            case "range" -> Shooting.range(field, body);
            case "needs" -> MoraleTest.needs(field, body, Modifiers.summed(field));
            case "weary" -> body.isWeary() ? 1 : 0;
            case "rushing" -> Charges.isRushing(field, body) ? 1 : 0;
            default ->
                what.equals(body.id().troops())
                                || what.equals(
                                        "passing on " + field.figures().pass().of(body.morale()))
                        ? body.stands()
                        : 0;
        };
        return switch (what) {
            case "supply" -> field.supply(side);
            case "blessings" -> field.blessings(side);
            case "orders" ->
                field.generals()
                        .filter(general -> general.id().side() == side)
                        .foldLeft(0, (sum, general) -> sum + Orders.left(field, side)[general.index()]);
            default -> bodies.foldLeft(0, (sum, body) -> sum + each.applyAsInt(body));
        };
    }
}
