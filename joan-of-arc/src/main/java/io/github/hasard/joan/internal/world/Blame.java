package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.vavr.collection.List;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * Who dealt a hit.
 *
 * @param seat the player who is rewarded; none for the Bear or a fireplace
 * @param units those whose dice it came from
 * @param slays whether a Kill counts twice against a character
 */
public record Blame(Option<Seat> seat, List<UnitId> units, boolean slays) {

    public static final Blame NOBODY = new Blame(Option.none(), List.empty(), false);

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blame that
                && slays == that.slays
                && Lists.equal(units, that.units)
                && seat.equals(that.seat);
    }

    /** Cheap, for exact odds. */
    @Override
    public int hashCode() {
        return 2 * units.length() + (slays ? 1 : 0);
    }
}
