package io.github.hasard.features;

/** The columns that every game's pieces or places have, which are filled too often to be looked up by name. */
enum Usual {
    KIND(Family.LABEL, "kind"),
    TYPE(Family.LABEL, "type"),
    PRESENCE(Family.LABEL, "presence"),
    SIDE(Family.LABEL, "side"),
    PLACE(Family.PLACE, "place"),
    OWN(Family.PLAIN, "own"),
    OWN_PIECES(Family.PLAIN, "own-pieces"),
    OTHER_PIECES(Family.PLAIN, "other-pieces");

    final Family family;
    final String key;

    Usual(Family family, String key) {
        this.family = family;
        this.key = key;
    }
}
