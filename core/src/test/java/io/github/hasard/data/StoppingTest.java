package io.github.hasard.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class StoppingTest {
    @Test
    void aReaderThatStopsReportsWhatItMetSoFarAndNothingAfter() {
        assertThatThrownBy(() -> read(false))
                .isInstanceOfSatisfying(
                        DataException.class,
                        thrown -> assertThat(thrown.problems().map(Problem::cause))
                                .containsExactly("Before.", "Too long."));
        assertThatThrownBy(() -> read(true))
                .isInstanceOfSatisfying(
                        DataException.class,
                        thrown -> assertThat(thrown.problems().map(Problem::cause))
                                .containsExactly("Before.", "After."));
    }

    private static int read(boolean fits) {
        return Json.object().with("a", 1).with("b", 2).with("c", 3).decode(node -> {
            node.get("a").problem("Before.");
            node.get("b").stopUnless(fits, "Too long.");
            node.get("c").problem("After.");
            return 0;
        });
    }
}
