package io.github.hasard.dice;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The weights of consecutive totals, read as the coefficients of a polynomial. The first and last are positive. */
final class Row {
    private final BigInteger[] cells;

    private Row(BigInteger[] cells) {
        this.cells = cells;
    }

    /** Whether the values lie close enough together that the gaps cost little. */
    static boolean suits(Distribution<Integer> die) {
        return suits((double) die.outcomeAt(die.size() - 1) - die.outcomeAt(0) + 1, die.size());
    }

    static boolean suits(double span, int values) {
        return span - 1 <= 8.0 * values;
    }

    static Row of(Distribution<Integer> die) {
        int least = die.outcomeAt(0);
        BigInteger[] cells = zeros(die.outcomeAt(die.size() - 1) - least + 1);
        for (int i = 0; i < die.size(); i++) {
            cells[die.outcomeAt(i) - least] = die.weightAt(i);
        }
        return new Row(cells);
    }

    int length() {
        return cells.length;
    }

    Row reversed() {
        BigInteger[] reversed = cells.clone();
        Collections.reverse(Arrays.asList(reversed));
        return new Row(reversed);
    }

    /** The distribution whose least total is {@code least}. */
    Distribution<Integer> from(long least) {
        List<Integer> totals = new ArrayList<>(length());
        Weights weights = new Weights(length());
        for (int i = 0; i < length(); i++) {
            if (cells[i].signum() > 0) {
                totals.add(Counting.toInt(least + i));
                weights.add(weights.size(), cells[i]);
            }
        }
        return Distribution.ofDistinct(totals, weights);
    }

    /** The sum of {@code n} such dice, at least one. */
    Row power(int n) {
        Window window = new Window(cells);
        if ((long) n * window.edges() > 2L * length()) {
            return powerByRecurrence(n);
        }
        BigInteger[] sum = cells;
        for (int d = 1; d < n; d++) {
            sum = window.times(sum);
        }
        return new Row(sum);
    }

    /** If A = P^n then P A' = n P' A, which gives each cell of A from the few before it, with no partial sums. */
    private Row powerByRecurrence(int n) {
        BigInteger[] sum = new BigInteger[(length() - 1) * n + 1];
        sum[0] = cells[0].pow(n);
        for (int t = 1; t < sum.length; t++) {
            BigInteger scaled = BigInteger.ZERO;
            for (int i = 1; i <= Math.min(t, length() - 1); i++) {
                scaled = scaled.add(sum[t - i].multiply(cells[i].multiply(BigInteger.valueOf((n + 1L) * i - t))));
            }
            sum[t] = scaled.divide(cells[0].multiply(BigInteger.valueOf(t)));
        }
        return new Row(sum);
    }

    /**
     * The sum of the highest {@code kept} of {@code n} such dice, keeping at least one.
     *
     * <p>Throws are grouped by the lowest kept value, the bar, and by how many dice beat it. Those dice add their
     * excess over the bar as an ordinary sum, so each bar gives a polynomial in the row of excesses.
     */
    Row highest(int n, int kept) {
        BigInteger[] sum = zeros((length() - 1) * kept + 1);
        BigInteger[] choices = Counting.binomials(n, kept - 1);
        BigInteger below = BigInteger.ZERO;
        for (int bar = 0; bar < length(); bar++) {
            if (cells[bar].signum() == 0) {
                continue;
            }
            BigInteger[] others = heldAtBar(n - kept, kept, cells[bar], below);
            BigInteger[] excess = {choices[kept - 1].multiply(others[0])};
            if (kept > 1) {
                BigInteger[] above = Arrays.copyOfRange(cells, bar, length());
                above[0] = BigInteger.ZERO;
                Window window = new Window(above);
                for (int beating = kept - 2; beating >= 0; beating--) {
                    excess = window.times(excess);
                    excess[0] = choices[beating].multiply(others[kept - 1 - beating]);
                }
            }
            for (int i = 0; i < excess.length; i++) {
                sum[bar * kept + i] = sum[bar * kept + i].add(excess[i]);
            }
            below = below.add(cells[bar]);
        }
        return new Row(sum);
    }

    /** Entry i weighs the throws of {@code dropped + 1 + i} dice with none over the bar and at most {@code dropped} under. */
    private static BigInteger[] heldAtBar(int dropped, int kept, BigInteger at, BigInteger below) {
        BigInteger[] ways = new BigInteger[kept];
        BigInteger either = at.add(below);
        BigInteger held = either.pow(dropped);
        // The throws that one more die spoils: exactly the dropped number were under the bar, and so is it.
        BigInteger spoilt = below.pow(dropped + 1);
        for (int i = 0; i < kept; i++) {
            held = held.multiply(either).subtract(spoilt);
            ways[i] = held;
            spoilt = spoilt.multiply(at.multiply(BigInteger.valueOf(dropped + i + 1L)))
                    .divide(BigInteger.valueOf(i + 1L));
        }
        return ways;
    }

    private static BigInteger[] zeros(int length) {
        BigInteger[] cells = new BigInteger[length];
        Arrays.fill(cells, BigInteger.ZERO);
        return cells;
    }

    /** Adds one die to a sum as a moving window: only the places where its weight changes cost anything. */
    private static final class Window {
        private static final BigInteger MINUS_ONE = BigInteger.ONE.negate();

        private final int length;
        private final int[] places;
        private final List<BigInteger> changes = new ArrayList<>();

        Window(BigInteger[] die) {
            length = die.length;
            IntStream.Builder found = IntStream.builder();
            BigInteger previous = BigInteger.ZERO;
            for (int i = 0; i <= length; i++) {
                BigInteger weight = i < length ? die[i] : BigInteger.ZERO;
                if (!weight.equals(previous)) {
                    found.add(i);
                    changes.add(weight.subtract(previous));
                }
                previous = weight;
            }
            places = found.build().toArray();
        }

        int edges() {
            return places.length;
        }

        BigInteger[] times(BigInteger[] sum) {
            BigInteger[] next = new BigInteger[sum.length + length - 1];
            BigInteger running = BigInteger.ZERO;
            for (int t = 0; t < next.length; t++) {
                for (int e = 0; e < places.length && places[e] <= t; e++) {
                    if (t - places[e] < sum.length) {
                        running = plusMultiple(running, changes.get(e), sum[t - places[e]]);
                    }
                }
                next[t] = running;
            }
            return next;
        }

        private static BigInteger plusMultiple(BigInteger total, BigInteger factor, BigInteger cell) {
            if (factor.equals(MINUS_ONE)) {
                return total.subtract(cell);
            }
            return total.add(factor.equals(BigInteger.ONE) ? cell : cell.multiply(factor));
        }
    }
}
