package io.github.hasard.unpourtous.table;

import org.immutables.value.Value;

/**
 * A piece of terrain. Start from {@link #of} and refine it with the withers.
 */
@Value.Immutable
@Value.Style(visibility = Value.Style.ImplementationVisibility.PACKAGE, overshadowImplementation = true, jdkOnly = true)
public interface Feature {
    /** A piece of terrain that gives no cover and cannot be climbed. */
    static Feature of(String name, Terrain terrain, Shape shape, int height) {
        return ImmutableFeature.builder()
                .name(name)
                .terrain(terrain)
                .shape(shape)
                .height(height)
                .build();
    }

    /** What the narration calls it. */
    String name();

    /** What it does to movement. */
    Terrain terrain();

    /** Its footprint. Stairs fill the box that bounds it. */
    Shape shape();

    /** The height of its top above the table; for stairs, of their highest step. */
    int height();

    /** The roll that a shot needs to pass it when it is in the way, or 0 if it gives no cover. */
    @Value.Default
    default int cover() {
        return 0;
    }

    /** Whether a platform has the handholds that a climb needs. */
    @Value.Default
    default boolean climbable() {
        return false;
    }

    /** The way in which stairs go up. */
    @Value.Default
    default Heading rises() {
        return Heading.NORTH;
    }

    Feature withName(String name);

    Feature withTerrain(Terrain terrain);

    Feature withShape(Shape shape);

    Feature withHeight(int height);

    Feature withCover(int cover);

    Feature withClimbable(boolean climbable);

    Feature withRises(Heading rises);
}
