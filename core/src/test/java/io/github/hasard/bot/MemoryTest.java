package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What a search does not work out twice. */
class MemoryTest {
    private final Wager wager = new Wager(2, (move, trial) -> 0.5).advised().open();

    @Test
    void aLineThatEveryTrialFollowsIsPlayedAndEvaluatedOnce() {
        var unused = wager.choiceOf(Search.of(wager).within(16).withHorizon(8));
        // Each of two moves, and the 8 decisions after it.
        assertThat(wager.plays()).isEqualTo(2 * 9);
        assertThat(wager.checkpoints()).containsExactly(3, 5, 7, 9);
    }

    @Test
    void aUsersPolicyIsAskedAfreshInEveryPlayout() {
        var asked = new AtomicInteger();
        var unused = wager.choiceOf(Search.of(wager).within(16).withHorizon(8).withRollouts((line, moves, random) -> {
            asked.incrementAndGet();
            return moves.head();
        }));
        // Once for its own move, and 8 times in each playout.
        assertThat(asked).hasValue(1 + 16 * 8);
    }
}
