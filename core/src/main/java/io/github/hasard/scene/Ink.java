package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/**
 * Makes a {@link Drawing}, each shape over those before it. Like a {@code StringBuilder}, it changes as it is used. The
 * manual lists the style words and the symbols.
 */
public final class Ink {
    private final ArrayList<Drawing> parts = new ArrayList<>();

    /** With nothing drawn yet. */
    public Ink() {}

    /** A rectangle, from its top left corner. */
    @CanIgnoreReturnValue
    public Ink rect(double x, double y, double width, double height, String style) {
        return shape(Drawing.Kind.RECT, style, Array.of(new Spot(x, y), new Spot(x + width, y + height)), 0, "");
    }

    /** A circle, about its centre. */
    @CanIgnoreReturnValue
    public Ink circle(double x, double y, double radius, String style) {
        return shape(Drawing.Kind.CIRCLE, style, Array.of(new Spot(x, y)), radius, "");
    }

    /** A straight line. */
    @CanIgnoreReturnValue
    public Ink line(Spot from, Spot to, String style) {
        return shape(Drawing.Kind.LINE, style, Array.of(from, to), 0, "");
    }

    /** A closed outline. */
    @CanIgnoreReturnValue
    public Ink polygon(Seq<Spot> corners, String style) {
        return shape(Drawing.Kind.POLYGON, style, corners, 0, "");
    }

    /** A symbol, centred on a point, in a square of the given side. */
    @CanIgnoreReturnValue
    public Ink symbol(String symbol, double x, double y, double side, String style) {
        return shape(Drawing.Kind.SYMBOL, style, Array.of(new Spot(x, y)), side, symbol);
    }

    /** A line of text on a baseline. It starts at x, unless its style is {@code mid} or {@code end}. */
    @CanIgnoreReturnValue
    public Ink text(double x, double y, double size, String style, String text) {
        return text.isEmpty() ? this : shape(Drawing.Kind.TEXT, style, Array.of(new Spot(x, y)), size, text);
    }

    /** A line of text, cut short if it is too wide. */
    @CanIgnoreReturnValue
    public Ink text(double x, double y, double size, String style, String text, double width) {
        return text(x, y, size, style, Lettering.clipped(text, size, style.contains("bold") ? width * 0.94 : width));
    }

    /** Another drawing, as it is. */
    @CanIgnoreReturnValue
    public Ink add(Drawing other) {
        if (!other.isEmpty()) {
            parts.add(other);
        }
        return this;
    }

    /** Another drawing, scaled and moved. */
    @CanIgnoreReturnValue
    public Ink inset(Drawing other, double x, double y, double scale) {
        return add(group("", new Spot(x, y), scale, 0, other));
    }

    /** Another drawing, turned clockwise and moved. */
    @CanIgnoreReturnValue
    public Ink turned(Drawing other, Spot at, double degrees) {
        return add(group("", at, 1, degrees, other));
    }

    /** Another drawing in a style, such as a colour, which those of its shapes take that have none of their own. */
    @CanIgnoreReturnValue
    public Ink styled(Drawing other, String style) {
        return add(group(style, Spot.ORIGIN, 1, 0, other));
    }

    /** All that has been drawn so far. */
    public Drawing drawing() {
        return titled("");
    }

    /** All that has been drawn so far, with words that a pointer resting on it brings up. */
    public Drawing titled(String title) {
        return new Drawing(Drawing.Kind.GROUP, "", Array.of(Spot.ORIGIN), 1, 0, title, Array.ofAll(parts));
    }

    private Ink shape(Drawing.Kind kind, String style, Seq<Spot> points, double size, String text) {
        return add(new Drawing(kind, style.strip(), points, size, 0, text, Array.empty()));
    }

    private static Drawing group(String style, Spot at, double scale, double turn, Drawing of) {
        return Svg.isMereGroup(of)
                ? new Drawing(Drawing.Kind.GROUP, style, Array.of(at), scale, turn, "", of.parts())
                : new Drawing(Drawing.Kind.GROUP, style, Array.of(at), scale, turn, "", Array.of(of));
    }
}
