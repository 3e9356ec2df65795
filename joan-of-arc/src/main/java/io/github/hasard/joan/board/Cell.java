package io.github.hasard.joan.board;

/**
 * Where a hex or a square lies. Hexes point up, and odd rows are set half a hex to the right; the methods here measure
 * hexes.
 */
public record Cell(int column, int row) {

    private static final double RADIUS = 1 / Math.sqrt(3);
    private static final double ROW_HEIGHT = 1.5 * RADIUS;

    /** The hex across one of this hex's sides. */
    public Cell across(Edge edge) {
        int nextRow = row + edge.dr;
        return new Cell(slant() + edge.dq + (nextRow >> 1), nextRow);
    }

    /** The distance in hexes. */
    public int hexesTo(Cell other) {
        int dq = other.slant() - slant();
        int dr = other.row - row;
        return (Math.abs(dq) + Math.abs(dr) + Math.abs(dq + dr)) / 2;
    }

    /** The middle of the hex. */
    public Point centre() {
        return new Point(column + (row & 1) / 2.0, row * ROW_HEIGHT);
    }

    /** The corner at which a side begins, going clockwise. */
    public Point corner(Edge edge) {
        double angle = Math.PI / 3 * edge.ordinal() - Math.PI / 6;
        Point centre = centre();
        return new Point(centre.x() + RADIUS * StrictMath.cos(angle), centre.y() + RADIUS * StrictMath.sin(angle));
    }

    private int slant() {
        return column - (row >> 1);
    }
}
