package io.github.hasard.edward.campaign;

import io.github.hasard.data.Json;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.immutables.value.Value;

/** What the opponent has in hand in the two-player campaign. None of it is secret. */
@Value.Immutable(builder = false)
public interface Opposition extends Json.Writable {
    /** The points that he has banked to enlarge his armies. */
    @Value.Parameter
    int warChest();

    /** One for each region, in the regions' order. */
    @Value.Default
    default Seq<Front> fronts() {
        return Array.of(Region.values()).map(Front::of);
    }

    /** How his cause stands in one region. */
    default Front front(Region region) {
        return fronts().get(region.ordinal());
    }

    /** This with a front in place of its region's. */
    default Opposition withFront(Front front) {
        return withFronts(fronts().update(front.region().ordinal(), front));
    }

    @Override
    default Json toJson() {
        return Forms.OPPOSITION.write(this);
    }

    /** A war chest, with nothing under way in any region. */
    static Opposition of(int warChest) {
        return ImmutableOpposition.of(warChest);
    }

    Opposition withWarChest(int warChest);

    Opposition withFronts(Seq<Front> fronts);
}
