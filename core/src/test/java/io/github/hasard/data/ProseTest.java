package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.dice.Dice;
import org.junit.jupiter.api.Test;

class ProseTest {
    @Test
    void onlyOneTakesTheSingular() {
        assertThat(Prose.count(1, "stand")).isEqualTo("1 stand");
        assertThat(Prose.count(Dice.of(1), "stand")).isEqualTo("1 stand");
        assertThat(Prose.count(0, "stand")).isEqualTo("0 stands");
        assertThat(Prose.count("1D", "stand")).isEqualTo("1D stands");
        assertThat(Prose.count(2, "hero", "heroes")).isEqualTo("2 heroes");
    }

    @Test
    void aCapitalChangesOnlyTheFirstLetter() {
        assertThat(Prose.capital("écus for Edward")).isEqualTo("Écus for Edward");
        assertThat(Prose.capital("")).isEmpty();
    }

    @Test
    void aModifierHasASignUnlessItIsZero() {
        assertThat(new String[] {Prose.signed(1), Prose.signed(0), Prose.signed(-1)})
                .containsExactly("+1", "0", "-1");
    }

    @Test
    void aLineIsBrokenAtTheLastSpaceThatFitsAHundredColumns() {
        String full = "a".repeat(50) + " " + "b".repeat(49);
        assertThat(Prose.wrapped(full, 4)).containsExactly(full);
        assertThat(Prose.wrapped(full + " c", 4)).containsExactly(full, "    c");
        assertThat(Prose.wrapped(full + " " + full, 2))
                .containsExactly(full, "  " + "a".repeat(50), "  " + "b".repeat(49));
    }

    @Test
    void aWordTooLongForALineIsLeftWhole() {
        String word = "w".repeat(120);
        assertThat(Prose.wrapped("first " + word, 4)).containsExactly("first", "    " + word);
        assertThat(Prose.wrapped("four " + word, 4)).containsExactly("four " + word);
    }
}
