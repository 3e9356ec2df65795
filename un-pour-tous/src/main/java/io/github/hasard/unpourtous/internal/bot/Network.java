package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.data.Data;
import io.github.hasard.data.Node;
import io.github.hasard.unpourtous.table.Side;
import java.util.Arrays;

/**
 * A small neural network that judges an {@link Outlook}. One layer rates each man, and a side's ratings are summed, so it
 * takes warbands of any size. The others rate a side against its enemy, and are used both ways round, so neither is favoured.
 */
record Network(Layer man, Layer side, Layer verdict) {
    /** With the weights that {@code Learner}, among the tests, has written. */
    static Network learnt() {
        return Data.bundled(Network.class, "/META-INF/hasard/un-pour-tous/network.json")
                .json()
                .decode(Network::read);
    }

    static Network read(Node node) {
        return new Network(Layer.read(node.get("man")), Layer.read(node.get("side")), Layer.read(node.get("verdict")));
    }

    /** That the first side wins, with a draw as a half. */
    double chance(Outlook outlook) {
        return 1 / (1 + StrictMath.exp(-lead(outlook)));
    }

    /** The log-odds that the first side wins. */
    double lead(Outlook outlook) {
        float[] first = band(outlook, Side.FIRST);
        float[] second = band(outlook, Side.SECOND);
        return verdict.sums(side.apply(joined(first, second)))[0] - verdict.sums(side.apply(joined(second, first)))[0];
    }

    /** The sum of a side's men, as a share of half the headcount, and then its own row. */
    float[] band(Outlook outlook, Side whose) {
        var sum = new float[man.width()];
        float share = outlook.share();
        for (float[] row : outlook.men(whose)) {
            float[] rated = man.apply(row);
            for (int i = 0; i < sum.length; i++) {
                sum[i] += rated[i] * share;
            }
        }
        return joined(sum, outlook.side(whose));
    }

    static float[] joined(float[] one, float[] other) {
        float[] both = Arrays.copyOf(one, one.length + other.length);
        System.arraycopy(other, 0, both, one.length, other.length);
        return both;
    }
}
