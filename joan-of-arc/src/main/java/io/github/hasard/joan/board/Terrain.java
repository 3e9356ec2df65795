package io.github.hasard.joan.board;

/** What covers an area. */
public enum Terrain {
    /** No effect. */
    PLAIN,
    /** No effect, except on cards that mention it. */
    FIELD,
    /** Its defenders have Parry. */
    VILLAGE,
    /** Its defenders have Parry. It ends a move or a charge, and blocks sight. */
    FOREST,
    /** Its defenders lose a Shield. It ends a move or a charge. */
    MARSH;

    /** Whether defenders here have Parry. */
    public boolean givesCover() {
        return this == VILLAGE || this == FOREST;
    }

    /** Whether a unit that enters must stop. */
    public boolean endsMove() {
        return this == FOREST || this == MARSH;
    }
}
