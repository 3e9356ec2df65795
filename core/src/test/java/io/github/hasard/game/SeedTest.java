package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A seed's draws, against the JDK's own SplitMix64 and the stated ways of bounding it. */
class SeedTest {
    private final RandomGenerator ours = Seed.of(42).generator();
    private final SplittableRandom reference = new SplittableRandom(42);

    @Test
    void smallerValuesAreTheTopBitsOfALong() {
        for (int i = 0; i < 20; i++) {
            assertThat(ours.nextInt()).isEqualTo((int) (reference.nextLong() >> 32));
            assertThat(ours.nextBoolean()).isEqualTo(reference.nextLong() >>> 63 == 1);
            assertThat(ours.nextDouble()).isEqualTo((reference.nextLong() >>> 11) / Math.pow(2, 53));
        }
    }

    @Test
    void aBoundedDrawIsTheTopSixtyThreeBitsModuloTheBound() {
        for (int i = 0; i < 20; i++) {
            assertThat(ours.nextInt(6)).isEqualTo((reference.nextLong() >>> 1) % 6);
            assertThat(ours.nextInt(-3, 7)).isEqualTo((reference.nextLong() >>> 1) % 10 - 3);
        }
    }

    @Test
    void bitsPastTheLastWholeMultipleOfTheBoundAreDrawnAgain() {
        long bound = (1L << 62) + 1;
        assertThat(LongStream.generate(() -> ours.nextLong(bound)).limit(20).toArray())
                .containsExactly(LongStream.generate(() -> reference.nextLong() >>> 1)
                        .filter(bits -> bits < bound)
                        .limit(20)
                        .toArray());
    }

    @Test
    void aBoundMustBePositive() {
        assertThat(ours.nextInt(1)).isZero();
        assertThatThrownBy(() -> ours.nextInt(0)).isInstanceOf(IllegalArgumentException.class);
    }

    @Test
    void theNthBranchIsTheNthDrawOfAStreamSeededByTheFirstDraw() {
        var branches = new SplittableRandom(reference.nextLong());
        for (int n = 1; n <= 5; n++) {
            assertThat(Seed.of(42).branch(n).value()).isEqualTo(branches.nextLong());
        }
    }
}
