package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import org.junit.jupiter.api.Test;

/** What an app needs of a match in which one person plays a bot. */
class AgainstABotTest {
    private final Guess game = Guess.game();
    private final Seat first = game.seats().get(0);
    private final Seat second = game.seats().get(1);

    @Test
    void aBotPlaysTheOtherSeatsAndStopsAtThePersons() {
        var start = Match.start(game, Seed.of(1));
        assertThat(start.playOthers(first, Bots.random()).length()).isZero();

        var waiting = start.playOthers(second, Bots.random());
        assertThat(waiting.history().flatMap(Ply::seat)).containsExactly(first);
        assertThat(waiting.decision().map(Turn.Decision::seat)).containsExactly(second);
    }

    @Test
    void aSeatsUndoTakesBackTheRepliesAndLeavesTheDiceAsTheyWere() {
        var start = Match.start(game, Seed.of(1));
        var later = start.playAll("number 2", "number 2");
        assertThat(later.undo(first).get().record()).isEqualTo(start.record());
        assertThat(later.undo(second).get().record())
                .isEqualTo(start.playAll("number 2").record());
        assertThat(later.undo(first).get().playAll("number 2", "number 2").record())
                .isEqualTo(later.record());
        assertThat(start.playAll("number 2").undo(second)).isEmpty();
    }

    @Test
    void thereIsNoDecisionAtAChanceTurnOrAtTheEnd() {
        assertThat(Match.startWithRealDice(game).playAll("number 1", "number 1").decision())
                .isEmpty();
        assertThat(Match.start(game, Seed.of(1)).playOut(Bots.random()).decision())
                .isEmpty();
    }

    @Test
    void aScriptNamesTheTextThatIsRefusedAndWhy() {
        assertThatThrownBy(() -> Match.start(game, Seed.of(1)).playAll("number 1", "fly"))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageStartingWith("\"fly\" is refused. ")
                .hasMessageContaining("Unknown move");
    }

    @Test
    void aSeatOfAnotherGameIsRefused() {
        var match = Match.start(game, Seed.of(1));
        for (Seat stranger : new Seat[] {Seat.of(-1, "x"), Seat.of(0, "x"), Seat.of(2, "x")}) {
            assertThatThrownBy(() -> match.undo(stranger))
                    .isInstanceOf(IllegalArgumentException.class)
                    .hasMessage("Unknown seat \"x\". The seats are: " + first + ", " + second + ".");
            assertThatThrownBy(() -> match.playOthers(stranger, Bots.random()))
                    .isInstanceOf(IllegalArgumentException.class);
        }
    }

    @Test
    void aResultIsWorthOneToAWinnerNothingToALoserAndAHalfIfNobodyWon() {
        var won = new Result("won", List.of(first.side()), TreeMap.empty(), "Won.");
        var drawn = new Result("drawn", List.empty(), TreeMap.empty(), "Drawn.");
        assertThat(new double[] {won.worthTo(first), won.worthTo(second), drawn.worthTo(first)})
                .containsExactly(1, 0, 0.5);
    }
}
