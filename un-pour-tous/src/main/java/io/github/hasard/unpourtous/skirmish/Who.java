package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.table.Side;

/** A fighter as events name him. */
public record Who(FighterId id, String name) {
    @Override
    public String toString() {
        return name + (id.side() == Side.FIRST ? " (A" : " (B") + id.number() + ")";
    }
}
