package io.github.hasard.edward.internal.show;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.Field;
import io.github.hasard.edward.Script;
import io.github.hasard.edward.Sources;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.battle.UnitEvent;
import io.github.hasard.edward.campaign.CampaignMove;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.show.field.FieldKinds;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Ask;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import org.junit.jupiter.api.Test;

class KindsTest {
    private static final Kinds KINDS = EdwardI.contest().kinds();

    /** Every card, the two decisions that the usual battle cannot reach, and a campaign in which every region rises. */
    private static final Seq<Match<EdwardState, EdwardView>> MATCHES = Card.PACK
            .distinctBy(Card::event)
            .map(card -> Field.usual().withArmy("edward", "wagons", "[3, 4]").draw(card.toString()))
            .append(Field.usual().draw("10D", 1))
            .append(Script.of(EdwardI.campaign()
                    .withOption(
                            "armies",
                            Json.object().with("edward", Field.usual().battle().get("edward")))
                    .withOption(
                            "position",
                            Script.json("{'realm': {'season': 10, 'provinces': [{'region': 'wales', 'army': 200}]}}"))))
            .append(Field.usual()
                    .withOnly("opponent", "2 knights", "2 household knights")
                    .draw("10S"))
            .append(
                    Script.of(
                            EdwardI.tableCampaign()
                                    .withData(
                                            Script.json(
                                                    "{'length': {'seasons': 2}, 'revenues': {'openingBase': 5000}, 'hostility': {'dice': 8}}"))))
            .append(Script.of(EdwardI.contest().withOption("battles", "quick")))
            .map(script -> script.match().withSeededDice(Seed.of(1)).playOut(Bots.random()));

    @Test
    void everyMoveAndEventIsDeclared() {
        assertThat(Sources.of(Move.class)).isNotEmpty().isSubsetOf(KINDS.moves().map(Declaration::subject));
        assertThat(Sources.of(Event.class))
                .isNotEmpty()
                .isSubsetOf(KINDS.events().map(Declaration::subject));
    }

    @Test
    void everyDecisionIsDeclaredAndSaysSoWhenItIsAsked() {
        // The field's decisions are held to their kinds by its own laws.
        Seq<String> declared =
                KINDS.decisions().removeAll(FieldKinds.ALL.decisions()).map(Declaration::kind);
        Seq<Class<?>> asks = Sources.of(Ask.class).reject(ask -> ask.getName().contains(".field."));
        Seq<String> asked = MATCHES.flatMap(match -> states(match).flatMap(match.game()::question))
                .map(Description::kind)
                .distinct();

        assertThat(asks)
                .allMatch(ask -> Try.of(() -> ask.getDeclaredMethod("question", World.class))
                        .isSuccess());
        assertThat(declared.remove("pick")).hasSameSizeAs(asks);
        assertThat(asked).containsExactlyInAnyOrderElementsOf(declared);
    }

    @Test
    void anEventKeepsItsReleasedTypeAndEveryComponentAmongItsDetails() {
        for (Event event : MATCHES.flatMap(match -> match.game().seats().flatMap(match::eventsSeenBy))) {
            assertThat(KINDS.declarationOf(event)).as("%s", event).isNotEmpty();
            assertThat(KINDS.typeOf(event)).isEqualTo(event.getClass().getSimpleName());
            assertThat(KINDS.describe(event).details().entries())
                    .containsAll(Json.of(event).entries());
        }
    }

    @Test
    void theMovesOfADecisionAreToldApartAndTheirKindIsTheirFirstWord() {
        for (Turn turn : MATCHES.flatMap(match -> states(match).map(match.game()::turn))) {
            if (turn instanceof Turn.Decision decision) {
                assertThat(decision.moves().map(KINDS::describe)).doesNotHaveDuplicates();
                assertThat(decision.moves())
                        .allSatisfy(move -> assertThat(KINDS.describe(move).kind())
                                .isIn(move.text().split(" ", -1)[0], "shift-storm", "pick"));
            }
        }
    }

    @Test
    void movesAndEventsNameTheirPiecesAndPlaces() {
        assertThat(KINDS.describe(new CampaignMove.SendArmy(Region.WALES, 450)).toJson())
                .isEqualTo(
                        Script.json(
                                "{'kind': 'army', 'pieces': [], 'places': ['wales'], 'details': {'region': 'wales', 'points': 450}}"));
        assertThat(KINDS.describe(new BattleMove.ChooseCommand(Side.OPPONENT, 1))
                        .pieces())
                .containsExactly("opponent-command-2");
        assertThat(KINDS.describe(new UnitEvent.UnitsMerged(Side.EDWARD, 3, 5, 0))
                        .pieces())
                .containsExactly("E3", "E5");
        assertThat(KINDS.describe(new BattleEvent.Bought(Side.OPPONENT, new MusterMove.Enlarge(Side.OPPONENT, 2), 9))
                        .pieces())
                .containsExactly("O2");
    }

    @Test
    void aDecisionHoldsTheFactsOfItsPrompt() {
        var knights = Field.usual().draw("2C").then("5 | edward: unit E1").match();
        assertThat(knights.game().question(knights.state()).get().details())
                .isEqualTo(Script.json("{'side': 'edward', 'fate': 'lose-morale', 'stands': 4, 'picked': 1}"));
    }

    private static Seq<EdwardState> states(Match<EdwardState, EdwardView> match) {
        return match.history().map(ply -> ply.transition().state());
    }
}
