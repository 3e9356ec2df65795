package io.github.hasard.fuzz;

import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** Without Jazzer's tracing, a target gets through several times as many inputs. */
    @Tag("soak")
    @ParameterizedTest
    @ValueSource(strings = {"data", "figures", "records", "compact", "rosters", "battles", "requests", "moves"})
    void fiveThousandRandomInputsEachGiveAResultOrARefusal(String name) {
        Target target = Fuzz.TARGETS.get(name).get().get();
        var random = new Random(1);
        for (int i = 1; i <= 5000; i++) {
            byte[] bytes = new byte[4];
            random.nextBytes(bytes);
            assertThatCode(() -> target.feed(new Input(bytes)))
                    .as("input %d", i)
                    .doesNotThrowAnyException();
        }
    }
}
