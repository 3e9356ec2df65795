package io.github.hasard.pictures.ink;

import io.vavr.collection.Seq;

/**
 * Writes SVG elements. Every string is escaped on its way in, so that no name can become markup. A style is a list of
 * the classes in {@code picture.css}, and a symbol is an id in {@code symbols.svg}.
 */
public final class Ink {
    private final StringBuilder svg = new StringBuilder();

    @CanIgnoreReturnValue
    public Ink rect(double x, double y, double width, double height, String style) {
        return open("rect", style)
                .set("x", x)
                .set("y", y)
                .set("width", width)
                .set("height", height)
                .shut();
    }

    @CanIgnoreReturnValue
    public Ink circle(double x, double y, double radius, String style) {
        return open("circle", style).set("cx", x).set("cy", y).set("r", radius).shut();
    }

    @CanIgnoreReturnValue
    public Ink line(Spot from, Spot to, String style) {
        return open("path", style).set("d", "M" + pair(from) + " " + pair(to)).shut();
    }

    @CanIgnoreReturnValue
    public Ink polygon(Seq<Spot> corners, String style) {
        return open("polygon", style)
                .set("points", corners.map(Ink::pair).mkString(" "))
                .shut();
    }

    /** A symbol, centred on a place, in a square of the given side. */
    @CanIgnoreReturnValue
    public Ink symbol(String symbol, double x, double y, double side, String style) {
        String place = "translate(" + pair(new Spot(x, y)) + ")scale(" + Math.round(side * 5) / 100.0 + ")";
        return open("use", style)
                .set("href", "#" + symbol)
                .set("transform", place)
                .shut();
    }

    /** A line of text on a baseline. It starts at x, unless its style is {@code mid} or {@code end}. */
    @CanIgnoreReturnValue
    public Ink text(double x, double y, double size, String style, String text) {
        open("text", style).set("x", x).set("y", y).set("font-size", size);
        svg.append('>').append(Lettering.escaped(text)).append("</text>");
        return this;
    }

    /** A line of text, cut short if it is too wide. */
    @CanIgnoreReturnValue
    public Ink text(double x, double y, double size, String style, String text, double width) {
        return text(x, y, size, style, Lettering.clipped(text, size, style.contains("bold") ? width * 0.94 : width));
    }

    /** Another drawing, moved and scaled. */
    @CanIgnoreReturnValue
    public Ink inset(Ink other, double x, double y, double scale) {
        open("g", "")
                .set(
                        "transform",
                        "translate(" + pair(new Spot(x, y)) + ")scale(" + Math.round(scale * 100) / 100.0 + ")");
        svg.append('>').append(other.svg).append("</g>");
        return this;
    }

    /** Another drawing, moved and turned clockwise. */
    @CanIgnoreReturnValue
    public Ink turned(Ink other, Spot at, double degrees) {
        open("g", "").set("transform", "translate(" + pair(at) + ")rotate(" + number(degrees) + ")");
        svg.append('>').append(other.svg).append("</g>");
        return this;
    }

    /** This drawing, with words that a pointer resting on it brings up. */
    public Ink titled(String title) {
        var titled = new Ink();
        titled.svg
                .append("<g><title>")
                .append(Lettering.escaped(title))
                .append("</title>")
                .append(svg)
                .append("</g>");
        return titled;
    }

    /** This drawing as a part that stays where it is put. */
    public Part at(double x, double y) {
        return as("", new Spot(x, y));
    }

    /** This drawing as a piece that keeps its name from one picture to the next, so that a page can slide it. */
    public Part as(String piece, Spot at) {
        return new Part(piece, svg.toString(), (int) Math.round(at.x()), (int) Math.round(at.y()));
    }

    private Ink open(String element, String style) {
        svg.append('<').append(element);
        return style.isBlank() ? this : set("class", style.strip());
    }

    @CanIgnoreReturnValue
    private Ink set(String attribute, double value) {
        svg.append(' ').append(attribute).append("='").append(number(value)).append('\'');
        return this;
    }

    @CanIgnoreReturnValue
    private Ink set(String attribute, String value) {
        svg.append(' ')
                .append(attribute)
                .append("='")
                .append(Lettering.escaped(value))
                .append('\'');
        return this;
    }

    @CanIgnoreReturnValue
    private Ink shut() {
        svg.append("/>");
        return this;
    }

    private static String pair(Spot spot) {
        return number(spot.x()) + "," + number(spot.y());
    }

    private static String number(double value) {
        long tenths = Math.round(value * 10);
        return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
    }
}
