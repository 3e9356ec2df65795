package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.vavr.collection.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The ground of each square. */
public final class Land {
    private static final Ground[] GROUNDS = Ground.values();

    private final FieldFigures figures;

    /** For each square, one more than its ground's ordinal; 0 off the field. */
    private final byte[] grounds;

    private Land(FieldFigures figures, byte[] grounds) {
        this.figures = figures;
        this.grounds = grounds;
    }

    static Land open(FieldFigures figures) {
        int rows = figures.get(Figure.ROWS);
        byte[] grounds = new byte[Grid.size(rows)];
        for (int row = 1; row <= rows; row++) {
            Arrays.fill(grounds, Grid.at(1, row), Grid.at(figures.get(Figure.COLUMNS), row) + 1, (byte) 1);
        }
        return new Land(figures, grounds);
    }

    /** Whether a square of the field, or a neighbour of one, is on the field. */
    public boolean has(int at) {
        return grounds[at] != 0;
    }

    public boolean has(int column, int row) {
        return column >= 1 && column <= figures.get(Figure.COLUMNS) && row >= 1 && row <= figures.get(Figure.ROWS);
    }

    public boolean has(Square square) {
        return has(square.column(), square.row());
    }

    public Ground ground(int at) {
        return GROUNDS[grounds[at] - 1];
    }

    public int cost(int at) {
        return figures.costs().of(ground(at));
    }

    public boolean is(int at, FieldFigures.Trait trait) {
        return (figures.traits().of(ground(at)) & trait.bit()) != 0;
    }

    /** Every square, row by row. */
    public Array<Square> squares() {
        int columns = figures.get(Figure.COLUMNS);
        return Array.tabulate(
                columns * figures.get(Figure.ROWS), i -> Grid.square(Grid.at(i % columns + 1, i / columns + 1)));
    }

    public Land with(Iterable<Square> squares, Ground ground) {
        byte[] changed = grounds.clone();
        for (Square square : squares) {
            changed[Grid.at(square)] = (byte) (ground.ordinal() + 1);
        }
        return new Land(figures, changed);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Land that && Arrays.equals(grounds, that.grounds));
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(grounds);
    }
}
