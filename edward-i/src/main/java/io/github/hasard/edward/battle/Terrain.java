package io.github.hasard.edward.battle;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.words.Forms;
import io.vavr.collection.SortedMap;
import io.vavr.collection.TreeMap;
import java.util.function.Function;
import org.immutables.value.Value;

/** A feature that an event adds to the table: what it is, who places it, when, and within what limits. */
@Value.Immutable(builder = false)
public interface Terrain extends Json.Writable {
    /** What it is. Streams can be forded, and bridges are low and of stone. */
    enum Feature {
        BOG,
        STREAM,
        ROAD,
        BRIDGE,
        POTHOLES,
        RIDGE,
        DITCH,
        HEDGE
    }

    /** When it is placed, in the order of setting up. */
    enum Timing {
        BEFORE_TERRAIN,
        AFTER_TERRAIN,
        AFTER_DEPLOYMENT
    }

    /** Where it must lie. */
    enum Course {
        ANYWHERE,
        ALONG_THE_TABLE,
        FROM_EDGE_TO_EDGE,
        OVER_THE_STREAM
    }

    /** A distance that limits it. */
    enum Measure {
        WIDTH("%s\" wide"),
        MAX_WIDTH("up to %s\" wide"),
        LENGTH("%s\" long"),
        MAX_LENGTH("up to %s\" long"),
        MAX_RADIUS("up to %s\" in radius"),
        STEEP("steep for %s\" in the middle"),
        /** The least distance from any English unit. */
        CLEARANCE("at least %s\" from any English unit"),
        /** How far the other side may then shift or wheel it. */
        ADJUSTMENT("which the other side may then shift or wheel by up to %s\"");

        private final String words;

        Measure(String words) {
            this.words = words;
        }
    }

    /** What it is. */
    @Value.Parameter
    Feature feature();

    /** Who places it. */
    @Value.Parameter
    Side placedBy();

    /** When it is placed. */
    @Value.Parameter
    Timing timing();

    /** Where it must lie. */
    @Value.Default
    default Course course() {
        return Course.ANYWHERE;
    }

    /** In inches, for 25 mm figures. */
    @Value.Default
    default SortedMap<Measure, Integer> inches() {
        return TreeMap.empty();
    }

    /** Who places what, as a clause. */
    default String describe() {
        return describe(measure -> inches().get(measure).get().toString());
    }

    /** Who places what, with other words for the distances, such as the dice that will decide one. */
    default String describe(Function<Measure, String> distance) {
        String what = switch (feature()) {
            case STREAM -> "a fordable stream";
            case BRIDGE -> "a low stone bridge";
            case POTHOLES -> "a patch of potholes";
            default -> "a " + Names.words(feature());
        };
        String where = switch (course()) {
            case ANYWHERE -> "";
            case ALONG_THE_TABLE -> " along the table's whole length";
            default -> " " + Names.words(course());
        };
        return placedBy() + " places " + what + where
                + inches().toList()
                        .map(entry -> ", " + entry._1.words.replace("%s", distance.apply(entry._1)))
                        .mkString();
    }

    @Override
    default Json toJson() {
        return Forms.TERRAIN.write(this);
    }

    /** A feature that may lie anywhere, and be of any size. */
    static Terrain of(Feature feature, Side placedBy, Timing timing) {
        return ImmutableTerrain.of(feature, placedBy, timing);
    }

    Terrain withFeature(Terrain.Feature feature);

    Terrain withPlacedBy(Side placedBy);

    Terrain withTiming(Terrain.Timing timing);

    Terrain withCourse(Terrain.Course course);

    Terrain withInches(SortedMap<Terrain.Measure, Integer> inches);
}
