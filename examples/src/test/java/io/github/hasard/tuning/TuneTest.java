package io.github.hasard.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TuneTest {
    @ParameterizedTest
    @ValueSource(strings = {"joan-of-arc/chinon", "un-pour-tous/skirmish"})
    void theShippedWeightsPlayAsTheGamesHeuristicDoesAndOthersDoNot(String id) {
        check(Tunable.of(id));
    }

    private static <V extends View> void check(Tunable<V> tunable) {
        var usual = moves(tunable, tunable.game().heuristic().get());
        Weights doubled = new Weights(tunable.shipped().byName().mapValues(value -> 2 * value));
        assertThat(moves(tunable, tunable.bots().apply(tunable.shipped()))).isEqualTo(usual);
        assertThat(moves(tunable, tunable.bots().apply(doubled))).isNotEqualTo(usual);
    }

    private static <V extends View> Object moves(Tunable<V> tunable, Bot<? super V> bot) {
        return Match.start(tunable.game(), Seed.of(1)).playOut(bot).record();
    }

    @Test
    void onlyTheNamedWeightsAreTunedAndAMisspeltOneIsRefused() {
        List<String> chinon = List.of("joan-of-arc/chinon");
        assertThat(Tune.tune(chinon, List.of("self", "passive"), 1, List.of("HINT"))
                        .byName()
                        .keySet())
                .containsExactly("HINT");
        assertThatThrownBy(() -> Tune.tune(chinon, List.of("self"), 1, List.of("HINTS")))
                .hasMessageContaining("HINTS");
    }
}
