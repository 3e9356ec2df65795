package io.github.hasard.dice;

import io.github.hasard.whole.Whole;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * A row of positive whole numbers that grows as they are added to. Each stays a long for as long as it fits. Once a
 * distribution has the row, it must not change.
 */
final class Weights {
    private static final BigInteger[] NONE = {};

    static final Weights ONE = of(BigInteger.ONE);

    /** A weight is the sum of its small part and, if it has one, its large part. */
    private long[] small;

    private BigInteger[] large = NONE;
    private int size;

    Weights(int room) {
        small = new long[Math.max(room, 1)];
    }

    static Weights of(BigInteger... weights) {
        Weights row = new Weights(weights.length);
        for (BigInteger weight : weights) {
            row.add(row.size, weight);
        }
        return row;
    }

    int size() {
        return size;
    }

    BigInteger get(int position) {
        if (isSmall(position)) {
            return BigInteger.valueOf(small[position]);
        }
        return small[position] == 0 ? large[position] : large[position].add(BigInteger.valueOf(small[position]));
    }

    /** Here and in the other ways to add, the position may be one past the end. */
    void add(int position, long weight) {
        reach(position);
        long sum = small[position] + weight;
        if (sum >= 0) {
            small[position] = sum;
        } else {
            addLarge(position, BigInteger.valueOf(weight));
        }
    }

    void add(int position, BigInteger weight) {
        if (Whole.isSmall(weight)) {
            add(position, weight.longValue());
        } else {
            addLarge(position, weight);
        }
    }

    /** Adds one of another row's weights. */
    void add(int position, Weights from, int i) {
        if (from.isSmall(i)) {
            add(position, from.small[i]);
        } else {
            addLarge(position, from.get(i));
        }
    }

    /** Adds the product of weight {@code i} of one row and weight {@code j} of another. */
    void addProduct(int position, Weights one, int i, Weights other, int j) {
        if (one.isSmall(i)
                && other.isSmall(j)
                && Long.numberOfLeadingZeros(one.small[i]) + Long.numberOfLeadingZeros(other.small[j]) > Long.SIZE) {
            add(position, one.small[i] * other.small[j]);
        } else {
            addLarge(position, one.get(i).multiply(other.get(j)));
        }
    }

    /** Each of these times each of the other's, which change faster. */
    Weights times(Weights other) {
        if (other == ONE) {
            return this;
        }
        Weights products = new Weights(size * other.size);
        for (int i = 0; i < size; i++) {
            for (int j = 0; j < other.size; j++) {
                products.addProduct(products.size, this, i, other, j);
            }
        }
        return products;
    }

    BigInteger sum() {
        Weights sum = new Weights(1);
        for (int i = 0; i < size; i++) {
            sum.add(0, this, i);
        }
        return sum.get(0);
    }

    /** The same proportions in lowest terms. */
    Weights reduced() {
        if (large.length == 0) {
            return reducedLongs();
        }
        BigInteger common = get(0);
        for (int i = 1; i < size && !common.equals(BigInteger.ONE); i++) {
            common = Whole.gcd(common, get(i));
        }
        if (common.equals(BigInteger.ONE)) {
            return this;
        }
        Weights reduced = new Weights(size);
        for (int i = 0; i < size; i++) {
            reduced.add(i, get(i).divide(common));
        }
        return reduced;
    }

    private Weights reducedLongs() {
        long common = small[0];
        for (int i = 1; i < size && common != 1; i++) {
            common = Whole.gcd(small[i], common);
        }
        if (common == 1) {
            return this;
        }
        Weights reduced = new Weights(size);
        for (int i = 0; i < size; i++) {
            reduced.add(i, small[i] / common);
        }
        return reduced;
    }

    private boolean isSmall(int position) {
        return position >= large.length || large[position] == null;
    }

    private void addLarge(int position, BigInteger weight) {
        reach(position);
        if (position >= large.length) {
            large = Arrays.copyOf(large, small.length);
        }
        large[position] = large[position] == null ? weight : large[position].add(weight);
    }

    private void reach(int position) {
        if (position == size && size++ == small.length) {
            small = Arrays.copyOf(small, 2 * small.length);
        }
    }
}
