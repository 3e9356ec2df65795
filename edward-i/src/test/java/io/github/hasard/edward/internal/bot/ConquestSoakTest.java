package io.github.hasard.edward.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The heuristic in {@code edward-i}. */
@Tag("soak")
class ConquestSoakTest {
    private static final int GAMES = 2000;

    private final Game<EdwardState, EdwardView> game = EdwardI.campaign();
    private final Heuristic heuristic = new Heuristic();
    private final double usual = share("heuristic", heuristic, heuristic);

    @Test
    void itDoesAtLeastAsWellAsFullTaxesNoGarrisonsAndTheLargestArmy() {
        var choosy = new Policy(
                Policy.Taxing.FULL, Policy.Guarding.NONE, Policy.Sending.LARGEST_THAT_OUTNUMBERS_WHERE_IT_COUNTS);
        assertThat(usual).isGreaterThanOrEqualTo(share("the largest army", Policy.GREEDY, heuristic));
        assertThat(usual).isGreaterThanOrEqualTo(share("the largest army, where a victory counts", choosy, heuristic));
    }

    @Test
    void eachSeatMustersBetterThanTheListsUsualProportions() {
        Bot<EdwardView> filling = (view, moves, random) ->
                moves.head() instanceof MusterMove ? MusterMove.Finish.FILL : heuristic.choose(view, moves, random);
        assertThat(share("Edward fills", filling, heuristic)).isLessThan(usual - 5);
        assertThat(share("the opponent fills", heuristic, filling)).isGreaterThan(usual + 5);
    }

    private double share(String who, Bot<EdwardView> edward, Bot<EdwardView> opponent) {
        return SelfPlay.report("edward-i, " + who, game, edward, opponent, GAMES);
    }
}
