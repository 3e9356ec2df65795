package io.github.hasard.chain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Fraction;
import org.junit.jupiter.api.Test;

class ChainTest {
    @Test
    void aFairWalkFromOneStopsAtFourOneTimeInFour() {
        Shares<Integer> ends =
                Chain.ends(1, at -> at > 0 && at < 4 ? die(2).map(face -> at + 2 * face - 3) : null, () -> {});
        assertThat(ends.distribution().probability(4)).isEqualTo(Fraction.of(1, 4));
    }

    @Test
    void waysOfUnequalLengthAndUnlikeDiceAddUpExactly() {
        // Add a d2, a d3 or a d4 from 0, 1 or 2. It ends on 3 by 0-1-3 (1/6), 0-2-3 (1/8) or 0-1-2-3 (1/24).
        Shares<Integer> ends = Chain.ends(0, at -> at < 3 ? die(at + 2).map(face -> at + face) : null, () -> {});
        assertThat(ends.distribution().probability(3)).isEqualTo(Fraction.of(1, 3));
    }

    @Test
    void aChainWithNoWayOutIsRefused() {
        assertThatThrownBy(() -> Chain.ends(0, at -> Shares.certain(1 - at), () -> {}))
                .hasMessageContaining("round in a circle");
    }

    private static Shares<Integer> die(int sides) {
        return Shares.of(Die.d(sides).distribution());
    }
}
