package io.github.hasard.effect;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** When a seat is asked, and which of its answers are taken. */
class AskTest {
    /** A bid of up to 9, of which {@code listed} are on the menu. Any whole number can be typed. */
    private record Bid(int listed, boolean isOpenEnded, boolean dependsOnSecrets) implements Ask<String> {
        @Override
        public Seat seat(String world) {
            return Errand.SEATS.head();
        }

        @Override
        public String prompt(String world) {
            return "Bid";
        }

        @Override
        public Seq<Guess.Call> moves(String world) {
            return List.rangeClosed(1, listed).map(Guess.Call::new);
        }

        @Override
        public Option<Move> read(String world, String text) {
            return Option.when(
                    text.matches("number-?[0-9]+|number [0-9]+"),
                    () -> new Guess.Call(Integer.parseInt(text.substring(6).strip())));
        }

        @Override
        public Option<Refusal> refusal(String world, Move move) {
            return Option.when(((Guess.Call) move).value() > 9, new Refusal("too-high", "Nine at most."));
        }

        @Override
        public String resume(String world, Move move, Flow<String> flow) {
            return move.text();
        }
    }

    private static Match<Position<String>, Errand.Sight<String>> start(Bid bid) {
        return Match.startWithRealDice(Errand.of("no bid", bid));
    }

    @ParameterizedTest
    @CsvSource({
        "0, false, false, no bid, true",
        "0, true, false, no bid, true",
        "1, false, false, number 1, true",
        "1, true, false, no bid, false",
        "1, false, true, no bid, false",
        "2, false, false, no bid, false"
    })
    void anOnlyMoveIsPlayedUnaskedUnlessOthersMayBeTypedOrThatWouldTellASecret(
            int listed, boolean openEnded, boolean secret, String world, boolean over) {
        var match = start(new Bid(listed, openEnded, secret));
        assertThat(match.state().world()).isEqualTo(world);
        assertThat(match.isOver()).isEqualTo(over);
    }

    @Test
    void aMoveOffTheMenuIsTakenOnlyByAnOpenEndedDecision() {
        assertThat(start(new Bid(2, true, false)).playAll(" number 7 ").state().world())
                .isEqualTo("number 7");
        assertThat(start(new Bid(2, false, false)).play("number 7").getLeft().code())
                .isEqualTo("illegal-move");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMoveThatBreaksARuleIsRefusedByThatRule(boolean openEnded) {
        assertThat(start(new Bid(2, openEnded, false))
                        .play("number 10")
                        .getLeft()
                        .code())
                .isEqualTo("too-high");
    }

    @Test
    void anOpenEndedTextIsReadBeforeItIsMatchedLoosely() {
        assertThat(start(new Bid(2, true, false)).playAll("number-2").state().world())
                .isEqualTo("number -2");
        assertThat(start(new Bid(2, false, false)).playAll("number-2").state().world())
                .isEqualTo("number 2");
    }
}
