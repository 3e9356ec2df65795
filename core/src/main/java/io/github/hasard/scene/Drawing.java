package io.github.hasard.scene;

import io.vavr.collection.Seq;

/**
 * A shape, or a group of them, as plain data. Make one with {@link Ink}.
 *
 * @param style words of the palette, with spaces between them: the classes in {@link Picture#styles()}
 * @param points what they are depends on the {@link Kind}, as with {@code size} and {@code text}
 * @param turn of a group, in degrees clockwise
 * @param parts of a group, the later over the earlier
 */
public record Drawing(
        Kind kind, String style, Seq<Spot> points, double size, double turn, String text, Seq<Drawing> parts) {
    /** What a drawing is. */
    public enum Kind {
        /** Between two opposite corners. */
        RECT,
        /** About a point, with the size as its radius. */
        CIRCLE,
        /** Through the points. */
        LINE,
        /** With the points as its corners. */
        POLYGON,
        /** The one of {@link Picture#symbols()} that the text names, about a point, in a square of the size. */
        SYMBOL,
        /** A line of text of the size, on the baseline through a point. */
        TEXT,
        /** Its parts, scaled by the size, turned, and moved to a point. The text, if any, says what they show. */
        GROUP
    }

    /** Nothing to draw. */
    public static final Drawing NONE = new Ink().drawing();

    /** Whether it is a group of nothing. */
    public boolean isEmpty() {
        return kind == Kind.GROUP && parts.isEmpty();
    }
}
