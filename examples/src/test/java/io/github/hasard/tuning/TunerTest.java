package io.github.hasard.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.bot.Bots;
import io.github.hasard.examples.Doublets;
import io.github.hasard.game.Seed;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import java.util.ArrayList;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class TunerTest {
    /** One game, won or lost. Strength falls off with the distance from reach 3, greed -40 and fear 0.2. */
    private static final Contest BOWL = (first, second, seed) ->
            seed.generator().nextDouble() < 1 / (1 + Math.exp(strength(second) - strength(first))) ? 1 : -1;

    private static final Tuner TOY = Tuner.of(BOWL).with("reach", 0, 1, -10, 10).with("greed", 0, 10, -100, 100);

    private static double strength(Weights weights) {
        double reach = weights.get("reach") - 3;
        double greed = (weights.get("greed") + 40) / 10;
        double fear = (weights.get("fear") - 0.2) * 10;
        return -(reach * reach + greed * greed + reach * greed + fear * fear) / 10;
    }

    @Property(seed = "1", tries = 5)
    void itFindsTheBestWeightsFromWinsAndLossesAlone(@ForAll long seed) {
        Weights tuned = TOY.with("fear", 0.5, 0.1, 0, 1).atRate(0.03).tune(6000, Seed.of(seed));
        assertThat(tuned.get("reach")).isCloseTo(3, within(0.5));
        assertThat(tuned.get("greed")).isCloseTo(-40, within(5.0));
        assertThat(tuned.get("fear")).isCloseTo(0.2, within(0.05));
    }

    @Test
    void aWeightStaysWithinItsBoundsAndASeedRepeatsTheRun() {
        var seen = new ArrayList<Weights>();
        Tuner tuner = TOY.with("fear", 0.9, 0.1, 0.6, 1).reportingTo((weights, round) -> seen.add(weights));
        Weights tuned = tuner.tune(1000, Seed.of(1));
        assertThat(seen).hasSize(1000).allMatch(weights -> weights.get("fear") >= 0.6);
        assertThat(tuned.get("fear")).isLessThan(0.65);
        assertThat(tuner.tune(1000, Seed.of(1))).isEqualTo(tuned);
    }

    @Test
    void bothKindsOfContestFavourTheBotThatThinksMore() {
        Doublets game = Doublets.game();
        Weights thinking = new Weights(LinkedHashMap.of("iterations", 16.0));
        Weights rash = new Weights(LinkedHashMap.of("iterations", 1.0));
        for (Contest contest : List.of(
                Contest.selfPlay(game, weights -> Bots.search(game, (int) weights.get("iterations")), 30),
                Contest.all(Contest.against(
                        Bots.random(), game, weights -> Bots.search(game, (int) weights.get("iterations")), 30)))) {
            assertThat(contest.play(thinking, rash, Seed.of(1))).isBetween(0.05, 1.0);
            assertThat(contest.play(rash, rash, Seed.of(1))).isZero();
        }
    }

    @Test
    void aBotThatForfeitsStopsTheTuning() {
        Contest broken = Contest.selfPlay(Doublets.game(), weights -> (view, moves, random) -> null, 1);
        assertThatThrownBy(() -> Tuner.of(broken).tune(1, Seed.of(1))).hasMessageContaining("returned no move");
    }
}
