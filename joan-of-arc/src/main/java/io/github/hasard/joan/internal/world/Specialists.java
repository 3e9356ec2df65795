package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Chunks;
import io.github.hasard.joan.army.Skill;
import java.util.Arrays;

/** Who has each {@link Speciality}. It follows from the units, is immutable, and changes only when a card does. */
final class Specialists {
    static final Specialists NONE = new Specialists(new int[Speciality.values().length][0], 0);

    /** For each, the indexes of its units in order. */
    private final int[][] units;

    /** A bit for each skill that a card in this battle gives or takes away, or once did. */
    private final long granted;

    private Specialists(int[][] units, long granted) {
        this.units = units;
        this.granted = granted;
    }

    Piece[] in(Speciality speciality, Chunks<Piece> pieces) {
        int[] indexes = units[speciality.ordinal()];
        if (indexes.length == 0) {
            return Occupancy.NOBODY;
        }
        var found = new Piece[indexes.length];
        for (int i = 0; i < found.length; i++) {
            found[i] = pieces.get(indexes[i]);
        }
        return found;
    }

    boolean mayGrant(Skill skill) {
        return (granted & Profile.bit(skill)) != 0;
    }

    /** After a unit has been added, or has changed its card. */
    Specialists including(Piece piece) {
        int index = piece.id().index();
        int held = Speciality.of(piece);
        int[][] changed = units.clone();
        for (int i = 0; i < changed.length; i++) {
            int slot = Arrays.binarySearch(units[i], index);
            if ((held >> i & 1) != 0 && slot < 0) {
                changed[i] = Arrays.copyOf(units[i], units[i].length + 1);
                changed[i][units[i].length] = index;
                Arrays.sort(changed[i]);
            } else if ((held >> i & 1) == 0 && slot >= 0) {
                changed[i] = Arrays.copyOf(units[i], units[i].length - 1);
                System.arraycopy(units[i], slot + 1, changed[i], slot, changed[i].length - slot);
            }
        }
        return new Specialists(changed, granted | piece.profile().granted());
    }
}
