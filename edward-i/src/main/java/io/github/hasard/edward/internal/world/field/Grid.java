package io.github.hasard.edward.internal.world.field;

import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.Square;
import io.vavr.collection.Array;

/** Squares as small numbers. Each row has a margin, so a square's neighbours need no test of bounds. */
public final class Grid {
    public static final int MOST_COLUMNS = 24;
    public static final int MOST_ROWS = 20;

    /** Where a unit or a marker is when it is not on the field. */
    public static final int NOWHERE = 0;

    public static final Array<Facing> FACINGS = Array.of(Facing.values());

    private static final int SHIFT = 5;
    private static final int STRIDE = 1 << SHIFT;
    private static final int[] STEPS = {STRIDE, 1, -STRIDE, -1};
    private static final Square[] SQUARES = Array.tabulate(size(MOST_ROWS), at -> new Square(column(at), row(at)))
            .toJavaArray(Square[]::new);

    private Grid() {}

    /** The length of an array with a slot for each square of so many rows. */
    public static int size(int rows) {
        return (rows + 2) * STRIDE;
    }

    public static int at(int column, int row) {
        return row << SHIFT | column;
    }

    /** A square that is known to be on the field. */
    public static int at(Square square) {
        return at(square.column(), square.row());
    }

    public static Square square(int at) {
        return SQUARES[at];
    }

    public static int column(int at) {
        return at & (STRIDE - 1);
    }

    public static int row(int at) {
        return at >> SHIFT;
    }

    public static int distance(int from, int to) {
        return Math.abs(column(from) - column(to)) + Math.abs(row(from) - row(to));
    }

    /** One of a square's four neighbours, counted clockwise from north. */
    public static int neighbour(int at, int way) {
        return at + STEPS[way];
    }

    public static int front(int at, Facing facing) {
        return at + STEPS[facing.ordinal()];
    }

    /** How far one square lies ahead of another, along a facing; negative if it lies behind. */
    public static int ahead(int from, Facing facing, int to) {
        return switch (facing) {
            case NORTH -> row(to) - row(from);
            case EAST -> column(to) - column(from);
            case SOUTH -> row(from) - row(to);
            case WEST -> column(from) - column(to);
        };
    }

    /** The facing that has a square most nearly ahead; north or south on a diagonal. */
    public static Facing towards(int from, int to) {
        int east = column(to) - column(from);
        int north = row(to) - row(from);
        if (Math.abs(east) > Math.abs(north)) {
            return east > 0 ? Facing.EAST : Facing.WEST;
        }
        return north > 0 ? Facing.NORTH : Facing.SOUTH;
    }
}
