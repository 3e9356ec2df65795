package io.github.hasard.unpourtous.swordplay;

import io.github.hasard.dice.Fraction;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** Solves a two-player zero-sum game exactly, by the simplex method with Bland's rule, which cannot cycle. */
final class MatrixGame {
    private final int rows;
    private final int columns;
    private final Fraction[][] tableau;
    private final int[] basis;

    /** Every payoff is first raised to 1 or more; the column player then maximises the sum of his weights. */
    private MatrixGame(Seq<Seq<Fraction>> payoffs, Fraction shift) {
        rows = payoffs.size();
        columns = payoffs.head().size();
        tableau = new Fraction[rows + 1][columns + rows + 1];
        basis = IntStream.range(columns, columns + rows).toArray();
        for (Fraction[] row : tableau) {
            Arrays.fill(row, Fraction.ZERO);
        }
        Arrays.fill(tableau[rows], 0, columns, Fraction.ONE.negate());
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < columns; j++) {
                tableau[i][j] = payoffs.get(i).get(j).plus(shift);
            }
            tableau[i][columns + i] = Fraction.ONE;
            tableau[i][columns + rows] = Fraction.ONE;
        }
    }

    static Advice solve(Seq<Stance> own, Seq<Stance> foe, Seq<Seq<Fraction>> payoffs) {
        Fraction shift = Fraction.ONE.minus(payoffs.flatMap(row -> row).min().get());
        var game = new MatrixGame(payoffs, shift);
        for (int entering = game.entering(); entering >= 0; entering = game.entering()) {
            game.pivot(game.leaving(entering), entering);
        }
        Fraction[] objective = game.tableau[game.rows];
        Fraction total = objective[game.columns + game.rows];
        return new Advice(
                own,
                foe,
                payoffs,
                Array.tabulate(game.rows, i -> objective[game.columns + i].dividedBy(total)),
                Array.tabulate(game.columns, j -> game.weight(j).dividedBy(total)),
                Fraction.ONE.dividedBy(total).minus(shift));
    }

    private int entering() {
        return IntStream.range(0, columns + rows)
                .filter(j -> tableau[rows][j].signum() < 0)
                .findFirst()
                .orElse(-1);
    }

    private int leaving(int column) {
        Comparator<Integer> byRatio =
                Comparator.comparing(i -> tableau[i][columns + rows].dividedBy(tableau[i][column]));
        return Array.range(0, rows)
                .filter(i -> tableau[i][column].signum() > 0)
                .minBy(byRatio.thenComparing(i -> basis[i]))
                .get();
    }

    private void pivot(int row, int column) {
        Fraction pivot = tableau[row][column];
        Arrays.setAll(tableau[row], j -> tableau[row][j].dividedBy(pivot));
        for (int i = 0; i <= rows; i++) {
            Fraction[] other = tableau[i];
            Fraction factor = other[column];
            if (i != row) {
                Arrays.setAll(other, j -> other[j].minus(factor.times(tableau[row][j])));
            }
        }
        basis[row] = column;
    }

    private Fraction weight(int column) {
        return Array.range(0, rows)
                .find(i -> basis[i] == column)
                .map(i -> tableau[i][columns + rows])
                .getOrElse(Fraction.ZERO);
    }
}
