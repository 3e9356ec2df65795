package io.github.hasard.unpourtous.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

/** The network behind the skirmish's estimate, and how it learns. */
class NetworkTest {
    private record Case(Battlefield field, double result) {}

    /** The start of each turn of some games that the learner never saw. */
    private static final Seq<Case> CASES = Array.range(0, 60).flatMap(seed -> {
        var match = Match.start(Scene.GAME, Seed.of(seed)).playOut(Bots.heuristic(Scene.GAME));
        return Array.ofAll(match.history())
                .map(ply -> ply.transition().state().field())
                .distinctBy(Battlefield::turn)
                .map(field -> new Case(field, match.result().worthTo(Side.FIRST.seat())));
    });

    private static double error(ToDoubleFunction<Battlefield> estimate) {
        return CASES.map(each -> Math.pow(estimate.applyAsDouble(each.field()) - each.result(), 2))
                .average()
                .get();
    }

    private static int men(Battlefield field, Side side) {
        return Array.ofAll(field.membersOf(side)).count(Fighter::isInPlay);
    }

    @Test
    void aLayerAddsItsLastRowToItsWeightedInputsAndCutsOffBelowZero() {
        Layer layer = Json.parse("[[1, -2], [3, 0.5], [-1, 1]]", "layer").decode(Layer::read);
        assertThat(layer.sums(new float[] {2, 1})).containsExactly(4, -2.5f);
        assertThat(layer.apply(new float[] {2, 1})).containsExactly(4, 0);
    }

    @Test
    void theEstimateForetellsResultsBetterThanACountOfHeadsHoweverThatIsWeighted() {
        double counting = Array.range(0, 20)
                .map(tenths -> error(field ->
                        1 / (1 + Math.exp(tenths / 10.0 * (men(field, Side.SECOND) - men(field, Side.FIRST))))))
                .min()
                .get();
        assertThat(error(field -> Evaluation.of(field, Side.FIRST))).isLessThan(counting);
    }

    @Test
    void eachSlopeIsWhatNudgingItsWeightDoesToTheLead() {
        Network network = Network.learnt();
        var outlook = new Outlook(CASES.get(6).field());
        var gradient = new Gradient(network);
        gradient.add(outlook, 1);
        for (var layer : Array.<Function<Network, Layer>>of(Network::man, Network::side, Network::verdict)) {
            float[] weights = layer.apply(network).weights[0];
            float[] slopes = layer.apply(gradient.slopes).weights[0];
            for (int i = 0; i < weights.length; i++) {
                double before = network.lead(outlook);
                weights[i] += 0.001f;
                assertThat((network.lead(outlook) - before) / 0.001).isCloseTo(slopes[i], within(0.01));
                weights[i] -= 0.001f;
            }
        }
    }

    @Test
    void aFewGamesTeachAFreshNetworkToBeatAGuessOfEvensAndItSurvivesBeingWritten() {
        var learner = new Learner();
        for (int round = 0; round < 10; round++) {
            learner.learn(10, 0.002);
        }
        Network read = Json.parse(Learner.text(learner.network), "network").decode(Network::read);
        assertThat(error(field -> read.chance(new Outlook(field)))).isLessThan(0.9 * error(field -> 0.5));
    }
}
