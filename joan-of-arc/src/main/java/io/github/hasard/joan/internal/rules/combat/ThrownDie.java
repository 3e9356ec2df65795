package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Pip;
import io.vavr.collection.List;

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
            ThrownDie die = rest.head();
            hash = 0x01000193 * hash
                    + 64 * die.unit.index()
                    + 8 * die.pip.die().ordinal()
                    + die.pip.face().ordinal();
        }
        return hash;
    }

    private boolean comesBefore(ThrownDie other) {
        return unit.index() == other.unit.index() ? pip.compareTo(other.pip) <= 0 : unit.index() < other.unit.index();
    }
}
