package io.github.hasard.edward.internal.show.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.game.Description;
import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.scene.Scene;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What a seat is shown of the field. */
class FieldSightTest {
    private static final Skirmish TURN =
            Skirmish.of("E knights 4 at 9,5 | O Scottish spearmen 6 at 9,8", "'ground':{'3,3':'wood'}");

    @Test
    void theSceneHasASquareForEachPlaceAndShowsAnOrderToItsOwnSideAlone() {
        var match = TURN.then("charge E1 O1 | done").match();
        Scene own = match.view(Side.EDWARD.seat()).scene();
        assertThat(own.place("3,3").get().kind()).isEqualTo("wood");
        assertThat(own.place("1,1").get().neighbours()).containsExactlyInAnyOrder("1,2", "2,1");
        assertThat(own.piece("E1").get().position())
                .isEqualTo(own.place("9,5").get().centre());
        assertThat(own.piece("E1").get().tags()).contains("order-charge");
        assertThat(own.overlay().isEmpty()).isFalse();
        Scene other = match.view(Side.OPPONENT.seat()).scene();
        assertThat(other.piece("E1").get().tags()).doesNotContain("order-charge");
        assertThat(other.overlay().isEmpty()).isTrue();
    }

    @Test
    void aChargeIsExplainedByItsMeanHitsOnTheTargetAsItStandsAndAsASchiltron() {
        // 8 dice for 7+ against 6 for 9+; and then 4 dice for 9+ against 6 for 7+.
        assertThat(TURN.match()
                        .view(Side.EDWARD.seat())
                        .explain(new Order.Charge(
                                TURN.unit("E1").id(), TURN.unit("O1").id())))
                .matches("kills 3.2 .*, loses 1.2 .*; on a schiltron, kills 0.8 .*, loses 2.4 \\(100% shaken\\)");
    }

    @Test
    void everyTemplateFilledInIsALegalOrder() {
        var match = TURN.match();
        Seq<String> texts = match.game()
                .templates(match.state())
                .flatMap(template -> template.blanks()
                        .foldLeft(
                                List.of(template.pattern()),
                                (patterns, blank) -> patterns.flatMap(pattern -> blank.values()
                                        .map(value -> pattern.replace("{" + blank.name() + "}", value)))));
        assertThat(texts)
                .contains("move E1 9,6 west", "retire E1 9,2 south", "charge E1 O1")
                .allMatch(text -> match.play(text).isRight());
    }

    @Test
    @Tag("whole-games")
    void everyEventOfABattleIsOfADeclaredKindAndNamesOnlyWhatIsInTheScene() {
        var game = EdwardI.battle().withOption("card", "J");
        var match = Match.start(game, Seed.of(4)).playOut(Bots.heuristic(game), Bots.random());
        Scene scene = match.view(Seat.SPECTATOR).bareScene();
        for (Event event : match.events().filter(event -> event instanceof FieldEvent || event instanceof FightEvent)) {
            Description described = game.kinds().describe(event);
            assertThat(game.kinds().declarationOf(event)).isNotEmpty();
            assertThat(described.pieces()).allMatch(id -> scene.piece(id).isDefined());
            assertThat(described.places()).allMatch(id -> scene.place(id).isDefined());
        }
    }
}
