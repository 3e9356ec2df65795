package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.immutables.value.Value;

/** Somewhere that a move or an event can name: an area of a map, a region, a piece of terrain. */
@Value.Immutable(builder = false)
public interface Place {
    /** What moves and events call it. No other place of the scene has it. */
    @Value.Parameter
    String id();

    /** A stable key, such as {@code forest}. */
    @Value.Parameter
    String kind();

    /** What people call it. */
    @Value.Parameter
    String name();

    /** The ids of the places next to it. */
    @Value.Default
    default Seq<String> neighbours() {
        return Array.empty();
    }

    /** Its numbers. */
    @Value.Default
    default Figures figures() {
        return Figures.NONE;
    }

    /** What is true of it, as keys from the scene's {@link Scene#vocabulary vocabulary}. */
    @Value.Default
    default Seq<String> tags() {
        return Array.empty();
    }

    /** Its corners, clockwise; empty if it has no shape on the board. */
    @Value.Default
    default Seq<Spot> outline() {
        return Array.empty();
    }

    /** Its middle, about which its pieces gather. If none is given, the mean of its corners serves. */
    @Value.Default
    default Option<Spot> centre() {
        return Option.none();
    }

    /** Lines about it, for people. */
    @Value.Default
    default Seq<String> text() {
        return Array.empty();
    }

    /** A few words on how it stands. A picture's panel lists the places that have some. */
    @Value.Default
    default String remark() {
        return "";
    }

    /** How it looks, in the scene's coordinates. With none, a picture shows its outline and its name. */
    @Value.Default
    default Drawing drawing() {
        return Drawing.NONE;
    }

    /** A place to refine with the withers. */
    static Place of(String id, String kind, String name) {
        return ImmutablePlace.of(id, kind, name);
    }

    Place withName(String name);

    Place withNeighbours(Seq<String> neighbours);

    Place withFigures(Figures figures);

    Place withTags(Seq<String> tags);

    Place withOutline(Seq<Spot> outline);

    Place withCentre(Option<Spot> centre);

    Place withText(Seq<String> text);

    Place withRemark(String remark);

    Place withDrawing(Drawing drawing);
}
