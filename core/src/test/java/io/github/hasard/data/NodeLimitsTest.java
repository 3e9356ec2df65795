package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.dice.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bounds on dice and names in any file. */
class NodeLimitsTest {
    private static Dice dice(String notation, int min, int max) {
        return Json.of(notation).decode(node -> node.dice(min, max));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "20D",
                "19½D",
                "19d6+½D",
                "10d6dl3+10d4dh1",
                "d100",
                "d%",
                "D66",
                "500",
                "1Dx150",
                "20d6ro1",
                "20d6rr1",
                "5d6!",
                "(d19)d6",
                "20d6d1",
                "20dF+20",
                "{10d6,10d8}kh",
                "d{1,500}"
            })
    void aFileMayAskForTwentyDiceOfAHundredSides(String notation) {
        assertThat(dice(notation, 0, 1000)).isEqualTo(Dice.parse(notation));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "21D",
                "20½D",
                "20d6+½D",
                "20d6+d4",
                "d101",
                "10000d6kh1",
                "d100000>=2",
                "6d6!",
                "d6!depth20",
                "(d20)d6",
                "(21)d6",
                "21dF+21",
                "{10d6,11d8}kh",
                "max(d101,1)",
                "d100rr<100"
            })
    void moreDiceOrLargerOnesAreRefused(String notation) {
        assertThatThrownBy(() -> dice(notation, 0, 1000))
                .isInstanceOf(DataException.class)
                .hasMessageContaining("limit of 20 dice of up to 100 sides");
    }

    @Test
    void listedFacesAreSides() {
        assertThat(dice("d{" + "1,".repeat(99) + "2}", 0, 2).max()).isEqualTo(2);
        assertThatThrownBy(() -> dice("d{" + "1,".repeat(100) + "2}", 0, 2)).hasMessageContaining("100 sides");
    }

    @Test
    void diceMustKeepWithinTheirBoundsWhateverTheyShow() {
        assertThat(dice("2D", 2, 12)).hasToString("2D");
        assertThatThrownBy(() -> dice("2D", 3, 12)).hasMessageContaining("always give from 3 to 12");
        assertThatThrownBy(() -> dice("2D", 2, 11)).hasMessageContaining("always give from 2 to 11");
        assertThatThrownBy(() -> dice("2d0", 2, 11)).hasMessageContaining("at least one side");
    }

    @Test
    void aNameHasAtMostThreeHundredCharactersAsAValueOrAsAKey() {
        String longest = "a".repeat(300);
        assertThat(Json.of(longest).<String>decode(Node::line)).isEqualTo(longest);
        assertThatThrownBy(() -> Json.of(longest + "a").decode(Node::line))
                .hasMessageContaining("limit of 300 characters");
        assertThatThrownBy(() -> Json.object().with(longest + "a", 1).decode(node -> node.map((key, value) -> key)))
                .hasMessageContaining("limit of 300 characters");
    }
}
