package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.UnitId;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario fixes about one unit.
 *
 * @param group the name by which special rules refer to it and its like; empty if it has none
 * @param gains skills that it has in this scenario only, a bit for each
 */
public record Recruit(UnitId id, String group, long gains, boolean upgrades) {

    @Override
    public int hashCode() {
        return id.index();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Recruit that
                && id.equals(that.id)
                && id.title().equals(that.id.title())
                && group.equals(that.group)
                && gains == that.gains
                && upgrades == that.upgrades;
    }
}
