package io.github.hasard.unpourtous.skirmish;

/** A fighter as events name him. */
public record Who(FighterId id, String name) {
    @Override
    public String toString() {
        return name + (id.side() == 0 ? " (A" : " (B") + id.number() + ")";
    }
}
