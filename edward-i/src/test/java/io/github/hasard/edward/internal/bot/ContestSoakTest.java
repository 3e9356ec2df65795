package io.github.hasard.edward.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.EdwardState;
import io.github.hasard.edward.EdwardView;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Whether the two-player campaign is a contest. Every figure is printed. */
@Tag("soak")
class ContestSoakTest {
    private static final int GAMES = Integer.getInteger("games", 1000);
    private static final Game<EdwardState, EdwardView> FOUGHT = EdwardI.contest();
    private static final Game<EdwardState, EdwardView> QUICK = FOUGHT.withOption("battles", "quick");
    private static final Heuristic HEURISTIC = new Heuristic();
    private static final Lazy<Double> USUAL =
            Lazy.of(() -> SelfPlay.report("quick, heuristic", QUICK, HEURISTIC, HEURISTIC, GAMES));

    /** It musters and fights as the heuristic does, so that only the campaign's own choices are at random. */
    private static final Bot<EdwardView> AIMLESS = (view, moves, random) ->
            view.battle().isEmpty() ? moves.get(random.nextInt(moves.size())) : HEURISTIC.choose(view, moves, random);

    /** Every policy plays a few games, and the best of them play many. */
    private static final Lazy<Seq<Policy>> BEST_POLICIES = Lazy.of(() -> Policy.ALL
            .map(policy -> Tuple.of(policy, SelfPlay.share(QUICK, policy, HEURISTIC, GAMES / 25)))
            .sortBy(scored -> -scored._2)
            .take(8)
            .map(scored -> scored._1));

    @Test
    void eachSideWinsFrom35To65Percent() {
        assertThat(USUAL.get()).isBetween(35.0, 65.0);
    }

    @Test
    void everyOneLinePolicyIsTenPointsBelowTheHeuristic() {
        for (Policy policy : BEST_POLICIES.get().append(Policy.GREEDY)) {
            assertThat(SelfPlay.report("quick, " + policy, QUICK, policy, HEURISTIC, GAMES / 2))
                    .isLessThanOrEqualTo(USUAL.get() - 10);
        }
    }

    @Test
    void edwardWinsFifteenPointsMoreAgainstARandomOpponent() {
        assertThat(SelfPlay.report("quick, a random opponent", QUICK, HEURISTIC, Bots.random(), GAMES / 2))
                .isGreaterThanOrEqualTo(USUAL.get() + 15);
        assertThat(SelfPlay.report("quick, an aimless opponent", QUICK, HEURISTIC, AIMLESS, GAMES / 2))
                .isGreaterThanOrEqualTo(USUAL.get() + 15);
    }

    @Test
    void noHabitServesEitherSeatBetterThanThought() {
        for (Habit habit : Habit.values()) {
            double share = SelfPlay.report("quick, " + habit, QUICK, habit.of(HEURISTIC), habit.of(HEURISTIC), GAMES);
            assertThat(habit.isEdwards() ? USUAL.get() - share : share - USUAL.get())
                    .as("what %s loses", habit)
                    .isPositive();
        }
    }

    @Test
    void allThreeTargetsHoldWithTheBattlesFought() {
        double usual = SelfPlay.report("fought, heuristic", FOUGHT, HEURISTIC, HEURISTIC, GAMES / 4);
        assertThat(usual).isBetween(35.0, 65.0);
        for (Policy policy : List.of(BEST_POLICIES.get().head(), Policy.GREEDY)) {
            assertThat(SelfPlay.report("fought, " + policy, FOUGHT, policy, HEURISTIC, GAMES / 8))
                    .isLessThanOrEqualTo(usual - 10);
        }
        assertThat(SelfPlay.report("fought, a random opponent", FOUGHT, HEURISTIC, Bots.random(), GAMES / 20))
                .isGreaterThanOrEqualTo(usual + 15);
    }

    /** Prints the weights for {@link Outlook#FITTED}, for when the figures have changed. Move halfway to them: fits overshoot. */
    @Test
    void aFreshFitOfThePlannerPlaysNoBetterThanTheBundledOne() {
        OutlookFit fit = OutlookFit.of(QUICK, Outlook.FITTED, GAMES, 3 * GAMES);
        System.out.println("Outlook.FITTED:\n" + fit);
        assertThat(SelfPlay.report("quick, Edward refitted", QUICK, new Heuristic(fit.outlook()), HEURISTIC, GAMES))
                .isLessThan(USUAL.get() + 5);
    }
}
