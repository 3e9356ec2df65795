package io.github.hasard.joan.board;

/** A side of a hex whose corner points up, in clockwise order. */
public enum Edge {
    E(1, 0),
    SE(0, 1),
    SW(-1, 1),
    W(-1, 0),
    NW(0, -1),
    NE(1, -1);

    final int dq;
    final int dr;

    Edge(int dq, int dr) {
        this.dq = dq;
        this.dr = dr;
    }

    /** The side that lies this many places further round, clockwise. */
    public Edge turned(int places) {
        return values()[Math.floorMod(ordinal() + places, 6)];
    }
}
