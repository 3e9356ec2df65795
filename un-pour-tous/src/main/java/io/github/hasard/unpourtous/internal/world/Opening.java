package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;

/**
 * Where a skirmish begins.
 *
 * @param toAct the side that is picking its men to move or shoot; none to begin at the start of the field's phase
 */
public record Opening(Battlefield field, Option<Side> toAct) {
    public static Opening of(Battlefield field) {
        return new Opening(field, Option.none());
    }
}
