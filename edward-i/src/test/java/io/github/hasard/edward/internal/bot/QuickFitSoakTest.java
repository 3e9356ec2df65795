package io.github.hasard.edward.internal.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.game.State;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.QuickFigures;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The quick result of the two-player campaign, against battles fought out. */
@Tag("soak")
class QuickFitSoakTest {
    private static final int FITTED = Integer.getInteger("fights", 12_000);
    private static final int HELD_OUT = FITTED / 4;

    /** Prints the entry {@code quickBattle} that fits best, for when the battle or its heuristic has changed. */
    @Test
    void aFreshFitAgreesWithTheBundledFigures() {
        QuickFit fit = QuickFit.of(Array.range(0, FITTED).map(Fights::of));
        Seq<Fights.Fight> fights = Array.range(-HELD_OUT, 0).map(Fights::of);
        Json best = Array.rangeClosed(1, 6)
                .map(pip -> fit.quickBattle().with("percentPerPip", pip))
                .minBy(entry -> error(QuickFit.figures(entry), fights.take(1000)))
                .get();
        System.out.println("quickBattle: " + best);
        assertThat(error(State.of(EdwardI.contest().start()).world().figures(), fights))
                .isLessThan(error(QuickFit.figures(best), fights) + 0.01);
    }

    @Test
    void itForetellsFreshBattlesBetterThanTheReleasedWeightsAndGivesTheirOdds() {
        Seq<Fights.Fight> fights = Array.range(-2 * HELD_OUT, -HELD_OUT).map(Fights::of);
        Figures bundled = State.of(EdwardI.contest().start()).world().figures();
        Figures released = State.of(EdwardI.campaign().start()).world().figures();
        System.out.printf(
                Locale.ROOT,
                "Mean squared error over %d battles: %.3f; by the weights of edward-i, %.3f%n",
                fights.size(),
                error(bundled, fights),
                error(released, fights));
        assertThat(error(bundled, fights)).isLessThan(error(released, fights));

        fights.groupBy(fight -> fight.battle().region())
                .forEach((region, some) -> compare(region.toString(), bundled, some));
        fights.groupBy(fight -> (int) Math.min(3, 4 * expected(bundled, fight)))
                .forEach((quarter, some) -> compare("Quarter " + quarter, bundled, some));
        for (Side side : Side.values()) {
            fights.groupBy(fight -> fight.aftermath().verdict())
                    .forEach((verdict, some) -> System.out.printf(
                            Locale.ROOT,
                            "Casualties of %s in %d of %s: %.0f%%%n",
                            side,
                            some.size(),
                            Names.of(verdict),
                            some.map(fight -> 100.0
                                            * fight.aftermath().casualties(side)
                                            / fight.battle().army(side).points())
                                    .average()
                                    .get()));
        }
    }

    private static void compare(String what, Figures figures, Seq<Fights.Fight> fights) {
        double quick =
                100 * fights.map(fight -> expected(figures, fight)).average().get();
        double fought = 100 * fights.map(Fights.Fight::score).average().get();
        System.out.printf(
                Locale.ROOT,
                "%s, %d battles: Edward scores %.0f%% quick and %.0f%% fought%n",
                what,
                fights.size(),
                quick,
                fought);
        assertThat(quick).as(what).isCloseTo(fought, within(8.0));
    }

    private static double error(Figures figures, Seq<Fights.Fight> fights) {
        return fights.map(fight -> Math.pow(expected(figures, fight) - fight.score(), 2))
                .average()
                .get();
    }

    /** Edward's mean score in the quick battle, with a draw as a half. */
    private static double expected(Figures figures, Fights.Fight fight) {
        QuickFigures quick = figures.quickBattle();
        int edge = (int) (fight.lead(figures) / quick.percentPerPip());
        int least = quick.dice().min();
        double[] chances = new double[quick.dice().max() - least + 1];
        quick.dice().distribution().forEach((total, chance) -> chances[total - least] = chance.doubleValue());
        double sum = 0;
        for (int his = 0; his < chances.length; his++) {
            for (int theirs = 0; theirs < chances.length; theirs++) {
                sum += chances[his]
                        * chances[theirs]
                        * (1 - quick.verdict(his + edge - theirs).ordinal() / 2.0);
            }
        }
        return sum;
    }
}
