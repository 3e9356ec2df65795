package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vavr.collection.Array;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PoolTest {
    private static final Die<Symbols.Symbol> RED = Symbols.RED;
    private static final Die<Symbols.Symbol> WHITE = Symbols.WHITE;

    private enum Weather {
        HEAVY_RAIN
    }

    @Test
    void diceAreEqualByValue() {
        assertThat(Die.of("red", RED.faces()))
                .isEqualTo(RED)
                .hasSameHashCodeAs(RED)
                .isNotEqualTo(Die.of("red", WHITE.faces()));
        assertThat(Die.d(8)).isEqualTo(Die.d(8)).isNotEqualTo(Die.D6);
    }

    @Test
    void anEnumFaceIsLabelledInLowerCaseWithHyphens() {
        assertThat(Die.of("sky", Array.of(Weather.HEAVY_RAIN))
                        .cast(new SplittableRandom(1))
                        .text())
                .isEqualTo("heavy-rain");
    }

    @Test
    void aDieThatCouldNotBeThrownOrReadIsRefused() {
        assertThatThrownBy(() -> Die.d(0)).hasMessageContaining("at least one side");
        assertThatThrownBy(() -> Die.of("odd", Array.empty())).hasMessageContaining("no faces");
        assertThatThrownBy(() -> Die.of("odd", Array.of("hit", "HIT"))).hasMessageContaining("Two different faces");
        for (String label : List.of("", "a b", "a,b")) {
            assertThatThrownBy(() -> Die.of("odd", Array.of(1), face -> label)).hasMessageContaining("one word");
        }
    }

    @Test
    void poolsAreEqualHoweverTheyWereBuilt() {
        Pool<Symbols.Symbol> pool = Pool.of(Array.of(RED, RED, WHITE));
        assertThat(RED.times(1).plus(WHITE, 0).plus(RED.times(1).plus(WHITE, 1)))
                .isEqualTo(pool)
                .hasSameHashCodeAs(pool);
        assertThat(pool.dice()).containsExactly(RED, RED, WHITE);
        assertThat(pool).isNotEqualTo(Pool.of(Array.of(RED, WHITE, RED)));
    }

    @Test
    void theEmptyPoolNeedsNoDice() {
        assertThat(RED.times(0)).isEqualTo(Pool.empty());
        assertThat(RED.times(0).isCertain()).isTrue();
        assertThat(RED.times(0).read("").get().result().size()).isZero();
    }

    @Test
    void aTallyForgetsOrderAndColour() {
        var tally = RED.times(2).plus(WHITE, 1).read("push kill push").get().result();
        var same = WHITE.times(1).plus(RED, 2).read("push push kill").get().result();
        assertThat(tally)
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .isNotEqualTo(RED.times(3).read("push kill kill").get().result());
        assertThat(tally.count(Symbols.Symbol.PUSH)).isEqualTo(2);
        assertThat(tally.count(Symbols.Symbol.BLANK)).isZero();
    }

    @Test
    void aPoolIsEnumeratedByMultiset() {
        // Ten dice over six faces: C(15, 5).
        assertThat(Die.D6.times(10).outcomes().size()).isEqualTo(3003);
    }

    @Test
    void impossibleRequestsAreRefused() {
        assertThatThrownBy(() -> RED.times(-1)).hasMessageContaining("-1 dice");
        assertThatThrownBy(() -> RED.times(1).plus(RED, Integer.MAX_VALUE)).hasMessageContaining("limit of 100000");
        assertThatThrownBy(() -> Die.D6.times(2).keepHighest(-1, n -> n)).hasMessageContaining("-1 dice");
        assertThatThrownBy(() -> Die.D6.times(2).fold(Array.of(1, 1), 0, (s, f, n) -> n))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> Die.D6.times(200).distribution()).hasMessageContaining("count, sum or fold");
    }

    @Test
    void aTotalThatOverflowsIsRefused() {
        Roll<Integer> huge = Die.D6.times(2).sum(n -> Integer.MAX_VALUE - n);
        assertThatThrownBy(huge::distribution).hasMessageContaining("overflows");
        assertThatThrownBy(() -> huge.sample(new SplittableRandom(1))).hasMessageContaining("overflows");
    }
}
