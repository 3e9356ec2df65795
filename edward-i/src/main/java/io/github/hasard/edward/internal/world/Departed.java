package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Side;
import io.vavr.collection.List;

/**
 * Armies as they stood before they lost a unit or left the field. No rule reads them: they keep in the scene every piece
 * that an event has named.
 */
public record Departed(List<Former> latestFirst) {
    public static final Departed NONE = new Departed(List.empty());

    public record Former(Side side, Army army) {}

    public Departed and(Side side, Army army) {
        return new Departed(latestFirst.prepend(new Former(side, army)));
    }

    /** States that are compared share their past, so hashing it would tell few apart. */
    @Override
    public int hashCode() {
        return latestFirst.size();
    }
}
