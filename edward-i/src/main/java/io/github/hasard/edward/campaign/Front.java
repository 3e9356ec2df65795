package io.github.hasard.edward.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import org.immutables.value.Value;

/** How the opponent's cause stands in one region of the two-player campaign. */
@Value.Immutable(builder = false)
public interface Front extends Json.Writable {
    /** Which region it is. */
    @Value.Parameter
    Region region();

    /** What his intrigue adds to its Hostility roll, until that is made. */
    @Value.Default
    default int intrigue() {
        return 0;
    }

    /** The points that the war chest adds to its army for this season's battle. */
    @Value.Default
    default int hired() {
        return 0;
    }

    /** The points that its next army lacks, for the casualties of its last. */
    @Value.Default
    default int losses() {
        return 0;
    }

    @Override
    default Json toJson() {
        return Forms.FRONT.write(this);
    }

    /** A region in which nothing is under way. */
    static Front of(Region region) {
        return ImmutableFront.of(region);
    }

    Front withIntrigue(int intrigue);

    Front withHired(int hired);

    Front withLosses(int losses);
}
