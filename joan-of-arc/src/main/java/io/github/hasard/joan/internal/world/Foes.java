package io.github.hasard.joan.internal.world;

import io.vavr.collection.List;

/** What a unit is fighting. */
public record Foes(boolean cavalry, boolean infantry) {

    public static final Foes NONE = new Foes(false, false);

    public static Foes of(List<Piece> pieces) {
        boolean cavalry = false;
        boolean infantry = false;
        for (List<Piece> rest = pieces; !rest.isEmpty(); rest = rest.tail()) {
            cavalry |= rest.head().isCavalry();
            infantry |= !rest.head().isCavalry();
        }
        return new Foes(cavalry, infantry);
    }
}
