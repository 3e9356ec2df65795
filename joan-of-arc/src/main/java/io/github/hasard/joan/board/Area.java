package io.github.hasard.joan.board;

import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A place where units stand. Areas are equal when they have the same name and index. */
public final class Area implements Json.Writable {

    /** The shape and place of an area, which matter only for range, sight and drawing. */
    record Shape(Cell cell, Array<Point> outline, Point centre) {}

    private final int index;
    private final String name;
    private final Terrain terrain;
    private final int capacity;
    private final Array<Scenery> scenery;
    private final Array<String> marks;
    private final Shape shape;
    private final Option<Area> outside;
    private final boolean blocksSight;

    Area(
            int index,
            String name,
            Terrain terrain,
            int capacity,
            Array<Scenery> scenery,
            Array<String> marks,
            Shape shape,
            Option<Area> outside) {
        this.index = index;
        this.name = name;
        this.terrain = terrain;
        this.capacity = capacity;
        this.scenery = scenery;
        this.marks = marks;
        this.shape = shape;
        this.outside = outside;
        this.blocksSight = terrain == Terrain.FOREST || scenery.exists(Scenery::isBuilding);
    }

    /** Its position in {@link Board#areas()}. */
    public int index() {
        return index;
    }

    /** The name that moves use, such as {@code 11A.1}. */
    public String name() {
        return name;
    }

    /** What covers it. */
    public Terrain terrain() {
        return terrain;
    }

    /** How many units fit, after the scenery has taken its share. */
    public int capacity() {
        return capacity;
    }

    /** The models that stand in it. */
    public Array<Scenery> scenery() {
        return scenery;
    }

    /** The labels that a scenario's rules refer to, such as {@code bridge} or {@code blue}. */
    public Array<String> marks() {
        return marks;
    }

    /** The hex or square that it lies in. */
    public Cell cell() {
        return shape.cell();
    }

    /** Its corners, clockwise. */
    public Array<Point> outline() {
        return shape.outline();
    }

    /** Where its units are drawn, and where sight is measured from. */
    public Point centre() {
        return shape.centre();
    }

    /** For the inside of a building, the area that the building stands in. */
    public Option<Area> outside() {
        return outside;
    }

    /** Whether this is the inside of a building, which only infantry may enter and no shot may reach. */
    public boolean isIndoors() {
        return outside.isDefined();
    }

    /** Whether a direct shot cannot pass over it, even when it holds no unit. */
    public boolean blocksSight() {
        return blocksSight;
    }

    /** Whether an area of another board is this one in every respect, and not just by name. */
    boolean isLike(Area other) {
        return equals(other)
                && terrain == other.terrain
                && capacity == other.capacity
                && scenery.equals(other.scenery)
                && marks.equals(other.marks)
                && shape.equals(other.shape)
                && outside.equals(other.outside);
    }

    @Override
    public Json toJson() {
        return Json.of(name);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Area area && index == area.index && name.equals(area.name);
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return name;
    }
}
