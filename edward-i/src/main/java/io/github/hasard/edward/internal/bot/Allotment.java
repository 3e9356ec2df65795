package io.github.hasard.edward.internal.bot;

import io.github.hasard.edward.internal.world.Figures;
import io.vavr.collection.List;

/**
 * The armies that Edward might send against one rising, and what each is worth to him. The first is no army.
 */
final class Allotment {
    /** It bounds the work where the data allows armies of very many sizes. */
    private static final int MOST_SIZES = 7;

    private final int[] sizes;
    private final double[] worth;
    private final double[] lasts;

    /** Each size is worth nothing until it is {@link #weigh weighed}. */
    Allotment(Figures.Armies rules, int enemy) {
        int range = (rules.largest() - rules.smallest()) / rules.step();
        int least = Math.max(0, Math.min(range, (enemy * 9 / 10 - rules.smallest()) / rules.step()));
        int most = Math.max(least, Math.min(range, (enemy * 2 - rules.smallest()) / rules.step()));
        int stride = 1 + (most - least) / MOST_SIZES;
        sizes = new int[2 + (most - least) / stride];
        for (int i = 1; i < sizes.length; i++) {
            sizes[i] = rules.smallest() + rules.step() * (least + stride * (i - 1));
        }
        worth = new double[sizes.length];
        lasts = new double[sizes.length];
    }

    int options() {
        return sizes.length;
    }

    int size(int option) {
        return sizes[option];
    }

    /** Says what an option is worth, and the chance that the rising then outlasts the season. */
    void weigh(int option, double value, double chanceOfLasting) {
        worth[option] = value;
        lasts[option] = chanceOfLasting;
    }

    /**
     * The size to send against the first of some risings, so that the treasury does most among them all.
     *
     * @param lasting how many other risings are expected to outlast the season
     * @param perPair what each pair of risings that outlast it is worth
     */
    static int first(List<Allotment> risings, int treasury, double lasting, double perPair) {
        Allotment first = risings.head();
        int best = 0;
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < first.sizes.length && first.sizes[i] <= treasury; i++) {
            double value = first.with(i, risings.tail(), treasury, lasting, perPair);
            if (value > most) {
                most = value;
                best = first.sizes[i];
            }
        }
        return best;
    }

    /** What the best division of a treasury among some risings is worth. */
    static double best(List<Allotment> risings, int treasury, double lasting, double perPair) {
        if (risings.isEmpty()) {
            return 0;
        }
        Allotment first = risings.head();
        double most = first.with(0, risings.tail(), treasury, lasting, perPair);
        for (int i = 1; i < first.sizes.length && first.sizes[i] <= treasury; i++) {
            most = Math.max(most, first.with(i, risings.tail(), treasury, lasting, perPair));
        }
        return most;
    }

    private double with(int option, List<Allotment> others, int treasury, double lasting, double perPair) {
        return worth[option]
                + perPair * lasting * lasts[option]
                + best(others, treasury - sizes[option], lasting + lasts[option], perPair);
    }
}
