package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Pip;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** A die that lies on the table, and whose it is. */
record ThrownDie(UnitId unit, Pip pip) {

    /** A sorted list with one more die. */
    List<ThrownDie> into(List<ThrownDie> dice) {
        if (dice.isEmpty() || comesBefore(dice.head())) {
            return dice.prepend(this);
        }
        return into(dice.tail()).prepend(dice.head());
    }

    /** A quick hash of a list, for exact odds. */
    static int hash(List<ThrownDie> dice) {
        int hash = 0;
        for (List<ThrownDie> rest = dice; !rest.isEmpty(); rest = rest.tail()) {
            hash = Integer.rotateLeft(0x9E3779B1 * (hash + rest.head().hashCode() + 1), 13);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ThrownDie that
                && pip.face() == that.pip.face()
                && pip.die() == that.pip.die()
                && unit.equals(that.unit);
    }

    @Override
    public int hashCode() {
        return 64 * unit.index() + 8 * pip.die().ordinal() + pip.face().ordinal();
    }

    private boolean comesBefore(ThrownDie other) {
        return unit.index() == other.unit.index() ? pip.compareTo(other.pip) <= 0 : unit.index() < other.unit.index();
    }
}
