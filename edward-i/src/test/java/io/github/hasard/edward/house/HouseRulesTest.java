package io.github.hasard.edward.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Fraction;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardLaws;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Generators;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.campaign.CampaignEvent;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Condition;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.Tuple3;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HouseRulesTest {
    private static final String POLICY =
            "edward: tax france full | edward: garrison france 0 | edward: tax wales full | edward: garrison wales 0"
                    + " | edward: tax scotland full | edward: garrison scotland 0 | edward: tax england full | edward: garrison england 0";
    private static final String FRANCE_RISES = POLICY + " | 6 | 1 | 1 | 1";
    private static final Dice TWO = Dice.of(2);

    /** One season, in which every leader is average without a roll. */
    private static final Game<EdwardState, EdwardView> SEASON = EdwardI.tableCampaign()
            .withData(Script.json("{'length': {'seasons': 1}, 'leaders': {'roll': {'dice': 7}}}"));

    private record Rule(String id, Seq<Hook<Tabletop>> hooks) implements EdwardRule {}

    @Test
    void theMomentsOfASeasonComeInOrder() {
        Seq<Hook<Tabletop>> hooks = List.of(Moments.class.getClasses())
                .map(moment -> Hook.on(
                        moment,
                        "Tells.",
                        (now, it) -> Effect.emit(new Announced(Json.of(it).toString()))));
        var match = Script.of(SEASON.extendedBy(new Rule("teller", hooks)))
                .then(
                        POLICY
                                + " | 6 | 6 | 1 | 1 | edward: army france 450 | edward: army wales 0 | 1 | 1 | edward: fill | opponent: fill")
                .then("8C | edward: keep all | 1 | opponent: command 1 | 1 | edward: report draw")
                .match();

        assertThat(match.events()
                        .filter(Announced.class::isInstance)
                        .map(event -> event.text().replace("\"", "")))
                .containsExactly(
                        "{season:1}",
                        "{region:france}",
                        "{region:wales}",
                        "{region:wales}",
                        "{region:france}",
                        "{card:8C}",
                        "{region:france,verdict:draw}",
                        "{season:1}");
    }

    @Test
    void aNumberIsAddedToTheTaxPaidAndToTheTaxKept() {
        var rising =
                Script.of(SEASON.extendedBy(adding(Moments.TaxDue.class, -80))).then(FRANCE_RISES);

        // Of the taxes of 70, 70, 70 and 90, only England has anything left to pay.
        assertThat(rising.realm().treasury()).isEqualTo(500 + 10);
        assertThat(rising.question()).isEqualTo("Send an army against 390 points in France");
        assertThat(told(rising)).contains("House rules give -80 to the tax in Wales.");
    }

    @Test
    void aNumberIsAddedToTheHostilityRollAndToItsStatedChance() {
        var script = Script.of(SEASON.extendedBy(adding(Moments.HostilityRoll.class, 2)))
                .then(POLICY);

        assertThat(script.match().view(Side.EDWARD.seat()).chanceOfRising(Region.FRANCE))
                .isEqualTo(Fraction.of(5, 6));
        assertThat(script.then("2 | 1").realm().provinces().take(2).map(Province::hostile))
                .containsExactly(true, false);
    }

    @Test
    void aNumberIsAddedToAttrition() {
        var script = Script.of(SEASON.extendedBy(adding(Moments.AttritionRoll.class, 3)))
                .then(FRANCE_RISES + " | edward: army france 500 | 1 | 1");

        // Edward's 1 + 1 + 3 loses 10%, and the French 1 + 3 loses 5% of 460.
        assertThat(List.of(
                        script.battle().edward().points(),
                        script.battle().opponent().points()))
                .containsExactly(450, 437);
        assertThat(told(script)).containsOnlyOnce("House rules give +3 to Edward's attrition roll in France.");
    }

    @Test
    void aNumberIsAddedToStrengthInViewsAndInTheQuickBattle() {
        String lines = FRANCE_RISES
                + " | edward: army france 500 | 1 | 1 | edward: fill | opponent: fill | 8C | 1 | opponent: command 1 | 1";
        var plain = Script.of(SEASON).then(lines).match().view(Side.EDWARD.seat());
        var ruled =
                Script.of(SEASON.extendedBy(adding(Moments.Weighing.class, 40))).then(lines);
        int edward = plain.strength(Side.EDWARD).get() + 40;

        assertThat(ruled.match().view(Side.EDWARD.seat()).strength(Side.EDWARD)).containsExactly(edward);
        assertThat(told(ruled.then("edward: quick")))
                .anyMatch(text -> text.startsWith("The armies' strengths are " + edward + " to "));
    }

    @Test
    void anAnswerToAnUnansweredRisingReplacesTheCutToTheBase() {
        var realm = Script.of(SEASON.extendedBy(on(Moments.RisingUnanswered.class, Effects.lose(Dice.of(30)))))
                .then(FRANCE_RISES + " | edward: army france 0")
                .realm();

        assertThat(List.of(realm.base(), realm.treasury())).containsExactly(500, 500 + 70 + 70 + 90 - 30);
    }

    @Test
    void aCounterLetsARuleActOnceAGameAndShowsInViews() {
        Effect<Tabletop> once = Effect.when(
                Conditions.counter("gift", 1),
                Effect.nothing(),
                Effects.gain(Dice.of(100)).andThen(Effects.count("gift", 1)));
        var match = Match.start(EdwardI.campaign().extendedBy(on(Moments.SeasonBegins.class, once)), Seed.of(1));

        assertThat(match.state().realm().treasury()).isEqualTo(600);
        var end = match.playOut(Bots.random());
        assertThat(end.events()).containsOnlyOnce(new CampaignEvent.TreasuryRaised(100));
        assertThat(end.view(Side.OPPONENT.seat()).toJson().get("counters")).containsExactly(Script.json("{'gift': 1}"));
    }

    static Seq<Tuple2<Effect<Tabletop>, String>> effects() {
        Troops knights = Generators.FIGURES.troops().get("knights").get();
        return List.of(
                Tuple.of(Effects.gain(TWO), "treasury 102"),
                Tuple.of(Effects.lose(TWO), "treasury 98"),
                Tuple.of(Effects.hostility(Region.FRANCE, -1), "hostility France -1"),
                Tuple.of(Effects.garrison(), "garrisons 0"),
                Tuple.of(Effects.loseStands(Side.EDWARD, Group.IRISH, TWO), "E5 4 warband Irish kerns in 2"),
                Tuple.of(Effects.lowerMorale(Side.EDWARD, Group.IRISH, TWO), "E7 2 poor Irish kerns in 2"),
                Tuple.of(Effects.changeSides(Group.IRISH, TWO), "O4 2 warband Irish kerns in 1"),
                Tuple.of(Effects.raiseMorale(Side.EDWARD, Group.IRISH), "E5 6 veteran Irish kerns in 2"),
                Tuple.of(Effects.makeFanatic(Side.EDWARD, Group.IRISH), "E5 6 fanatic Irish kerns in 2"),
                Tuple.of(Effects.newUnit(knights, TWO), "O4 2 warrior knights in 1"),
                Tuple.of(Effects.lateUnit(knights, TWO, Dice.of(3)), "O4 arrives 3 baseline"),
                Tuple.of(Effects.hero(Side.OPPONENT), "O1 heroes 1"),
                Tuple.of(Effects.promoteLeader(Side.OPPONENT), "O leader1 exceptional"),
                Tuple.of(Effects.demoteLeader(Side.OPPONENT), "O leader1 poor"),
                Tuple.of(Effects.recallEdward(), "E leader1 average"),
                Tuple.of(Effects.rush(Side.EDWARD, TWO), "E command1 mid-table advance 2"),
                Tuple.of(Effects.halfRate(Side.OPPONENT, TWO), "E command1 usual half-rate 2"),
                Tuple.of(Effects.arriveLate(Side.EDWARD, TWO), "E command1 marked-entry turn 2"),
                Tuple.of(Effects.wagon(Side.OPPONENT), "O wagons 4 4"),
                Tuple.of(Effects.loseWagon(), "E wagons 4"),
                Tuple.of(Effects.capEachWagon(TWO), "E wagons 2 2"),
                Tuple.of(Effects.relic("a cross"), "O relic with commander"),
                Tuple.of(Effects.delayPriests(Side.EDWARD, TWO), "E priests 1 on turn 2"),
                Tuple.of(Effects.losePriests(Side.OPPONENT), "O priests 0"),
                Tuple.of(
                        Effects.terrain(Terrain.of(Terrain.Feature.BOG, Side.EDWARD, Terrain.Timing.AFTER_TERRAIN)),
                        "terrain1 bog by edward after-terrain anywhere"),
                Tuple.of(Effects.weather(Weather.MUD), "weather mud"));
    }

    @ParameterizedTest
    @MethodSource("effects")
    void eachEffectDoesWhatItsNameSays(Tuple2<Effect<Tabletop>, String> effect) {
        assertThat(afterKing(on(Moments.EventApplied.class, effect._1), "[]").changes())
                .contains(effect._2);
    }

    @Test
    @Tag("whole-games")
    void everyEffectIsSafeAtEveryMomentAndKeepsTheLaws() {
        Effect<Tabletop> all = Effect.sequence(effects().map(Tuple2::_1));
        Seq<Hook<Tabletop>> hooks =
                List.of(Moments.class.getClasses()).map(moment -> Hook.on(moment, "Everything.", (now, it) -> all));
        var game = SEASON.withData(Script.json("{'hostility': {'dice': 8}}")).extendedBy(new Rule("all", hooks));

        var match = EdwardLaws.of(game).every(8).check(Seed.of(1), Bots.heuristic(game));

        assertThat(match.state().realm().battles()).isPositive();
        assertThat(match.events()).contains(new BattleEvent.NoEffect("there is no battle in hand"));
    }

    @Test
    void oneEffectsNewUnitIsNothingToTheNext() {
        Troops knights = Generators.FIGURES.troops().get("knights").get();
        var rule = on(
                Moments.EventApplied.class, Effects.newUnit(knights, TWO).andThen(Effects.lateUnit(knights, TWO, TWO)));

        assertThat(afterKing(rule, "[]").changes().filter(fact -> fact.contains("arrives")))
                .containsExactly("O5 arrives 2 baseline");
    }

    static Seq<Tuple3<Condition<Tabletop>, String, Boolean>> conditions() {
        return List.of(
                Tuple.of(Conditions.region(Region.WALES), "'region', 'region': 'wales'", true),
                Tuple.of(Conditions.region(Region.FRANCE), "'region', 'region': 'france'", false),
                Tuple.of(Conditions.weather(Weather.MUD), "'weather', 'weather': 'mud'", true),
                Tuple.of(Conditions.weather(Weather.FAIR), "'weather', 'weather': 'fair'", false),
                Tuple.of(Conditions.terrain(Terrain.Feature.BOG), "'terrain', 'feature': 'bog'", true),
                Tuple.of(Conditions.terrain(Terrain.Feature.RIDGE), "'terrain', 'feature': 'ridge'", false),
                Tuple.of(Conditions.edwardLeads(), "'edward-leads'", true),
                Tuple.of(Conditions.hostile(Region.WALES), "'hostile', 'region': 'wales'", true),
                Tuple.of(Conditions.hostile(Region.FRANCE), "'hostile', 'region': 'france'", false),
                Tuple.of(Conditions.counter("omens", 2), "'counter', 'key': 'omens', 'atLeast': 2", true),
                Tuple.of(Conditions.counter("omens", 3), "'counter', 'key': 'omens', 'atLeast': 3", false));
    }

    @ParameterizedTest
    @MethodSource("conditions")
    void aConditionMeansTheSameInJavaAndInData(Tuple3<Condition<Tabletop>, String, Boolean> condition) {
        String card = "[{'do': 'weather', 'weather': 'mud'}, {'do': 'count', 'key': 'omens', 'by': 2},"
                + " {'do': 'terrain', 'feature': 'bog', 'by': 'edward', 'when': 'after-terrain'},"
                + " {'do': 'if', 'when': {'is': " + condition._2 + "}, 'then': {'do': 'revenue', 'points': 10}}]";
        var rule = on(Moments.EventApplied.class, Effect.when(condition._1, Effects.gain(Dice.of(1))));

        assertThat(afterKing(rule, card).realm().treasury()).isEqualTo(condition._3 ? 111 : 100);
    }

    @Test
    void aRuleCannotPrintTheSecretEntry() {
        var spy = new Rule(
                "spy",
                List.of(Hook.on(
                        Moments.EventApplied.class,
                        "Spies.",
                        (now, it) -> Effect.emit(new Announced(now.toString())))));
        var match = Script.of(Field.usual().in(Region.WALES).extendedBy(spy))
                .then("JD")
                .match()
                .withSeededDice(Seed.of(1))
                .playOut(Bots.random());

        assertThat(match.events().filter(Announced.class::isInstance).single().text())
                .doesNotContain(match.state().secretEntry().get().name());
    }

    @Test
    void statesAreEqualOnlyUnderTheSameRules() {
        Supplier<EdwardState> ruled =
                () -> SEASON.extendedBy(adding(Moments.Weighing.class, 1)).start();

        assertThat(ruled.get()).isEqualTo(ruled.get()).isNotEqualTo(SEASON.start());
    }

    @Test
    void aBadAmountOrTroopTypeIsRefusedByName() {
        var rule = new Rule(
                "typo",
                List.of(Hook.on(
                        Moments.ArmiesReady.class,
                        "Levies.",
                        (now, it) -> Effects.newUnit(now.troops("knigts"), TWO))));

        assertThatThrownBy(() -> Effects.lose(Dice.parse("1D-1")))
                .hasMessageStartingWith("Points lost from the treasury must always be from 1 to 10000");
        assertThatThrownBy(() -> EdwardI.event().extendedBy(rule)).hasMessageContaining("Did you mean \"knights\"?");
    }

    /** A King with these conditions in place of its own, in hostile Wales, with the first move taken at each choice. */
    private static Script afterKing(EdwardRule rule, String conditions) {
        Json battle = Field.usual()
                .with("realm", "{'treasury': 100, 'provinces': [{'region': 'wales', 'hostile': true}]}")
                .battle();
        var field = new Field(
                battle,
                Script.json("{'leaders': {'roll': {'dice': 7}}, 'cards': {'K': {'conditions': " + conditions + "}}}"));
        return new Script(Script.of(field.in(Region.WALES).extendedBy(rule))
                .then("KD")
                .match()
                .playOut((view, moves, random) -> moves.head()));
    }

    private static Seq<String> told(Script script) {
        return script.match().events().map(Event::text);
    }

    private static EdwardRule on(Class<?> moment, Effect<Tabletop> effect) {
        return new Rule("test", List.of(Hook.on(moment, effect.describe(), (now, it) -> effect)));
    }

    private static EdwardRule adding(Class<?> moment, int number) {
        return new Rule("test", List.of(Hook.adding(moment, "Adds.", (now, it) -> number)));
    }
}
