package io.github.hasard.edward.internal.bot.field;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Skirmish;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

/** The heuristic's plainest choices, and the evaluation. */
class TacticianTest {
    private static String order(Skirmish turn) {
        return turn.match().ask(Bots.heuristic(turn.match().game())).text();
    }

    @Test
    void knightsRideDownBrokenSpearsButKeepOffFormedOnes() {
        assertThat(order(Skirmish.of("E knights 4 at 9,5 | O Scottish spearmen 6 at 9,10,'disorder':2")))
                .isEqualTo("charge E1 O1");
        assertThat(order(Skirmish.of("E knights 4 at 9,5 | O Scottish spearmen 6 at 9,10")))
                .doesNotStartWith("charge");
    }

    @Test
    void spearsWithinAChargeOfKnightsFormASchiltron() {
        assertThat(order(Skirmish.of("E Scottish spearmen 6 at 9,5 | O knights 6 at 9,10")))
                .isEqualTo("defend E1");
    }

    @Test
    void itGivesTheSameOrdersWhateverTheOtherSideHasWritten() {
        var turn = Skirmish.of("E knights 4 at 9,5 | O Islesmen 6 at 9,9");
        assertThat(order(turn.then("charge E1 O1 | done"))).isEqualTo(order(turn.then("retire E1 9,2 | done")));
    }

    @Test
    void theEvaluationIsEvenForEqualArmiesAndFallsWithLossesAndDisorder() {
        Seq<Double> chances = List.of("", ",'disorder':1", ",'disorder':1,'figures':8")
                .map(hurt -> {
                    var match = Skirmish.of("E knights 4 at 9,2" + hurt + "| O knights 4 at 9,11")
                            .match();
                    return match.game()
                            .evaluate(match.state(), Side.EDWARD.seat())
                            .getAsDouble();
                });
        assertThat(chances.head()).isEqualTo(0.5);
        assertThat(chances.distinct())
                .containsExactlyElementsOf(chances.sorted().reverse());
    }
}
