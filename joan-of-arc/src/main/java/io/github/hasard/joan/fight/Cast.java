package io.github.hasard.joan.fight;

import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Pip;
import io.vavr.collection.List;

/** A die that lies on the table, and whose it is. */
record Cast(UnitId unit, Pip pip) {

    /** A sorted list with one more die. */
    List<Cast> into(List<Cast> dice) {
        if (dice.isEmpty() || comesBefore(dice.head())) {
            return dice.prepend(this);
        }
        return into(dice.tail()).prepend(dice.head());
    }

    private boolean comesBefore(Cast other) {
        return unit.index() == other.unit.index() ? pip.compareTo(other.pip) <= 0 : unit.index() < other.unit.index();
    }
}
