package io.github.hasard.scene;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A shape, or a group of them, as plain data: immutable, and equal by value. Make one with {@link Ink}. */
public final class Drawing {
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

    private final Kind kind;
    private final String style;
    private final Seq<Spot> points;
    private final double size;
    private final double turn;
    private final String text;
    private final Seq<Drawing> parts;

    Drawing(Kind kind, String style, Seq<Spot> points, double size, double turn, String text, Seq<Drawing> parts) {
        this.kind = kind;
        this.style = style;
        this.points = points;
        this.size = size;
        this.turn = turn;
        this.text = text;
        this.parts = parts;
    }

    /** What it is, which says what its points, size and text mean. */
    public Kind kind() {
        return kind;
    }

    /** Words of the palette, with spaces between them: the classes in {@link Picture#styles()}. */
    public String style() {
        return style;
    }

    /** Where it is. */
    public Seq<Spot> points() {
        return points;
    }

    /** Its radius, side, height of text or scale. */
    public double size() {
        return size;
    }

    /** How far a group is turned, in degrees clockwise. */
    public double turn() {
        return turn;
    }

    /** Its words, or the name of its symbol. */
    public String text() {
        return text;
    }

    /** What a group holds, the later over the earlier. */
    public Seq<Drawing> parts() {
        return parts;
    }

    /** Whether it is a group of nothing. */
    public boolean isEmpty() {
        return kind == Kind.GROUP && parts.isEmpty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Drawing that
                        && kind == that.kind
                        && Double.compare(size, that.size) == 0
                        && Double.compare(turn, that.turn) == 0
                        && style.equals(that.style)
                        && text.equals(that.text)
                        && points.equals(that.points)
                        && parts.equals(that.parts));
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind, style, points, size, turn, text, parts);
    }

    @Override
    public String toString() {
        return "Drawing" + List.of(kind, style, points, size, turn, text, parts).mkString("[", ", ", "]");
    }
}
