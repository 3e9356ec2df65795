package io.github.hasard.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A few inputs for each target, so that the targets keep in step with the library between runs of the fuzzer. */
class TargetsTest {
    static Iterable<String> targets() {
        return Fuzz.TARGETS.keySet();
    }

    @ParameterizedTest
    @MethodSource("targets")
    void eachInputGivesAResultOrARefusal(String name) {
        Target target = Fuzz.TARGETS.get(name).get().get();
        for (byte first = 0; first < 12; first++) {
            Input input = new Input(new byte[] {first});
            assertThatCode(() -> target.feed(input)).as("input %d", first).doesNotThrowAnyException();
        }
    }
}
