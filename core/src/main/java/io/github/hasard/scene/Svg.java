package io.github.hasard.scene;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Writes drawings as SVG elements. Every string is escaped on its way in, so that no name can become markup. */
final class Svg {
    /** Each symbol fills a square of this side. */
    private static final double SYMBOL = 20;

    private final StringBuilder out = new StringBuilder();

    private Svg() {}

    static String of(Drawing drawing) {
        var svg = new Svg();
        svg.write(drawing);
        return svg.out.toString();
    }

    /** Whether a drawing only gathers others, and does nothing to them. */
    static boolean isMereGroup(Drawing drawing) {
        return isShifted(drawing) && drawing.points().head().equals(Spot.ORIGIN);
    }

    /** Whether a drawing is a group that does nothing to its parts but move them. */
    static boolean isShifted(Drawing drawing) {
        return drawing.kind() == Drawing.Kind.GROUP
                && drawing.size() == 1
                && drawing.turn() == 0
                && drawing.style().isEmpty()
                && drawing.text().isEmpty();
    }

    /** To a tenth; or a hundredth if it is small, as all are in a scene that is measured in squares. */
    static String number(double value) {
        return number(value, Math.abs(value) < 20 ? 100 : 10);
    }

    /** A title, whose lines stay lines. */
    static String title(String text) {
        return text.isEmpty()
                ? ""
                : Array.of(text.split("\n", -1)).map(Lettering::escaped).mkString("<title>", "\n", "</title>");
    }

    private void write(Drawing drawing) {
        Seq<Spot> points = drawing.points();
        switch (drawing.kind()) {
            case RECT -> {
                Spot one = points.head();
                Spot other = points.last();
                open("rect", drawing)
                        .set("x", Math.min(one.x(), other.x()))
                        .set("y", Math.min(one.y(), other.y()))
                        .set("width", Math.abs(other.x() - one.x()))
                        .set("height", Math.abs(other.y() - one.y()))
                        .shut();
            }
            case CIRCLE ->
                open("circle", drawing)
                        .set("cx", points.head().x())
                        .set("cy", points.head().y())
                        .set("r", drawing.size())
                        .shut();
            case LINE -> open("path", drawing).set("d", "M" + pairs(points)).shut();
            case POLYGON ->
                open("polygon", drawing).set("points", pairs(points)).shut();
            case SYMBOL ->
                open("use", drawing)
                        .set("href", "#" + drawing.text())
                        .set("transform", transform(points.head(), drawing.size() / SYMBOL, 0))
                        .shut();
            case TEXT -> {
                open("text", drawing)
                        .set("x", points.head().x())
                        .set("y", points.head().y())
                        .set("font-size", drawing.size());
                out.append('>').append(Lettering.escaped(drawing.text())).append("</text>");
            }
            case GROUP -> group(drawing);
        }
    }

    private void group(Drawing group) {
        if (isMereGroup(group)) {
            group.parts().forEach(this::write);
            return;
        }
        open("g", group).set("transform", transform(group.points().head(), group.size(), group.turn()));
        out.append('>').append(title(group.text()));
        group.parts().forEach(this::write);
        out.append("</g>");
    }

    @CanIgnoreReturnValue
    private Svg open(String element, Drawing drawing) {
        out.append('<').append(element);
        return set("class", drawing.style());
    }

    @CanIgnoreReturnValue
    private Svg set(String attribute, double value) {
        return set(attribute, number(value));
    }

    @CanIgnoreReturnValue
    private Svg set(String attribute, String value) {
        out.append(attribute(attribute, value));
        return this;
    }

    /** Nothing, if the value is empty. */
    static String attribute(String name, String value) {
        return value.isEmpty() ? "" : " " + name + "='" + Lettering.escaped(value) + "'";
    }

    private void shut() {
        out.append("/>");
    }

    static String transform(Spot at, double scale, double turn) {
        return (at.x() == 0 && at.y() == 0 ? "" : "translate(" + pair(at) + ")")
                + (turn == 0 ? "" : "rotate(" + number(turn) + ")")
                + (scale == 1 ? "" : "scale(" + number(scale, scale < 0.5 ? 100_000 : 1000) + ")");
    }

    private static String pairs(Seq<Spot> points) {
        return points.iterator().map(Svg::pair).mkString(" ");
    }

    private static String pair(Spot spot) {
        return number(spot.x()) + "," + number(spot.y());
    }

    private static String number(double value, int parts) {
        long whole = Math.round(value * parts);
        return whole % parts == 0 ? Long.toString(whole / parts) : Double.toString((double) whole / parts);
    }
}
