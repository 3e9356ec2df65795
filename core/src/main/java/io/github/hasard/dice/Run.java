package io.github.hasard.dice;

import io.github.hasard.whole.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Identical dice that are next to each other in a pool. There is at least one. */
record Run<F>(Die<F> die, int count) {
    /** Every multiset of faces, each in the die's own order of faces. */
    Distribution<Traced<List<Face<F>>>> multisets() {
        List<Die.Kind<F>> kinds = die.kinds();
        long expected = 1;
        for (int i = 1; i < kinds.size(); i++) {
            expected = expected * (count + i) / i;
            Counting.checkListing(expected, count);
        }
        List<Traced<List<Face<F>>>> ways = new ArrayList<>((int) expected);
        Weights weights = new Weights((int) expected);
        int[] chosen = new int[count];
        for (int i = 0; i < expected; i++) {
            List<Face<F>> faces = new ArrayList<>(count);
            int[] sides = new int[count];
            for (int d = 0; d < count; d++) {
                faces.add(kinds.get(chosen[d]).face());
                sides[d] = kinds.get(chosen[d]).side();
            }
            ways.add(new Traced<>(faces, Trace.of(sides, count)));
            weigh(chosen, kinds, weights);
            advance(chosen, kinds.size());
        }
        return Distribution.ofDistinct(ways, weights);
    }

    /** Appends the multinomial coefficient, times the weight of each face. Factors wait in longs while they fit. */
    private void weigh(int[] chosen, List<Die.Kind<F>> kinds, Weights weights) {
        BigInteger settled = BigInteger.ONE;
        long above = 1;
        long below = 1;
        int alike = 0;
        for (int d = 0; d < count; d++) {
            alike = d > 0 && chosen[d] == chosen[d - 1] ? alike + 1 : 1;
            long factor = (d + 1L) * kinds.get(chosen[d]).weight();
            if (Long.numberOfLeadingZeros(above) + Long.numberOfLeadingZeros(factor) <= Long.SIZE) {
                settled = settled.multiply(BigInteger.valueOf(above)).divide(BigInteger.valueOf(below));
                above = 1;
                below = 1;
            }
            above *= factor;
            below *= alike;
        }
        weights.add(
                weights.size(), Whole.quotient(settled.multiply(BigInteger.valueOf(above)), BigInteger.valueOf(below)));
    }

    /** Steps to the next sequence that never descends, if there is one. */
    private static void advance(int[] chosen, int kinds) {
        for (int d = chosen.length - 1; d >= 0; d--) {
            if (chosen[d] < kinds - 1) {
                Arrays.fill(chosen, d, chosen.length, chosen[d] + 1);
                return;
            }
        }
    }
}
