package io.github.hasard.pictures.unpourtous;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Lettering;
import io.github.hasard.pictures.ink.Part;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.github.hasard.unpourtous.table.Crossing;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Seq;

/** A table and its terrain, to scale and with north at the top. Taller things cast longer shadows. */
final class Setting {
    private static final int MARGIN = 24;
    private static final int TALLEST = 760;
    private static final int TEXT = 14;

    private final Table table;
    private final double scale;
    private final double left;
    private final Part drawing;

    Setting(Table table) {
        this.table = table;
        scale = Math.min((Picture.BOARD - 2.0 * MARGIN) / table.width(), (double) TALLEST / table.depth());
        left = (Picture.BOARD - table.width() * scale) / 2;
        drawing = draw();
    }

    Part drawing() {
        return drawing;
    }

    int height() {
        return (int) Math.ceil(length(table.depth())) + 2 * MARGIN;
    }

    double length(int hundredths) {
        return hundredths * scale;
    }

    Spot spot(Point point) {
        return new Spot(left + length(point.x()), MARGIN + length(table.depth() - point.y()));
    }

    Seq<Spot> outline(Shape shape) {
        return shape.corners().map(this::spot);
    }

    Seq<Entry> legend() {
        return table.features()
                .map(Feature::terrain)
                .distinct()
                .sorted()
                .map(terrain -> new Entry(new Ink().rect(-10, -10, 20, 20, Names.of(terrain)), Names.words(terrain)))
                .appendAll(table.springs()
                        .take(1)
                        .map(spring -> new Entry(
                                new Ink().line(new Spot(-10, 0), new Spot(10, 0), "ring dashed gold"),
                                "leap or swing")))
                .append(new Entry(new Ink().text(0, 5, TEXT, "mid", "2″"), "height"))
                .append(new Entry(new Ink().text(0, 5, TEXT, "mid", "4+"), "roll to shoot past"));
    }

    private Part draw() {
        double wide = length(table.width());
        double deep = length(table.depth());
        var ink = new Ink().rect(left, MARGIN, wide, deep, "ground");
        grid(ink);
        Seq<Feature> features = table.features().sortBy(Feature::height);
        for (Feature feature : features.filter(feature -> feature.terrain() != Terrain.DIFFICULT)) {
            double cast = Math.min(12, 2 + length(feature.height()) / 16);
            Seq<Spot> shadow = outline(feature.shape())
                    .map(corner -> new Spot(
                            Math.min(left + wide, corner.x() + cast), Math.min(MARGIN + deep, corner.y() + cast)));
            ink.polygon(shadow, "shadow");
        }
        features.forEach(feature -> ink.inset(feature(feature), 0, 0, 1));
        table.springs().forEach(spring -> ink.inset(spring(spring), 0, 0, 1));
        features.forEach(feature -> label(ink, feature));
        return ink.rect(left, MARGIN, wide, deep, "frame").at(0, 0);
    }

    /** A line every inch, or every five on a large table, and a figure every five lines. */
    private void grid(Ink ink) {
        int pitch = length(Inches.ONE) < 12 ? 5 * Inches.ONE : Inches.ONE;
        for (int x = 0; x <= table.width(); x += pitch) {
            Spot foot = spot(new Point(x, 0));
            ink.line(foot, spot(new Point(x, table.depth())), "grid");
            if (x % (5 * pitch) == 0) {
                ink.text(foot.x(), foot.y() + 16, TEXT, "mid faint", Inches.text(x));
            }
        }
        for (int y = 0; y <= table.depth(); y += pitch) {
            Spot side = spot(new Point(0, y));
            ink.line(side, spot(new Point(table.width(), y)), "grid");
            if (y > 0 && y % (5 * pitch) == 0) {
                ink.text(side.x() - 5, side.y() + 4, TEXT, "end faint", Inches.text(y));
            }
        }
    }

    private Ink feature(Feature feature) {
        var ink = new Ink().polygon(outline(feature.shape()), Names.of(feature.terrain()));
        if (feature.terrain() == Terrain.STAIRS) {
            treads(ink, feature);
        }
        return ink.titled(Prose.capital(feature.name()) + ": " + Names.words(feature.terrain())
                + (feature.height() > 0 ? ", " + Inches.text(feature.height()) + "″ high" : "")
                + (feature.cover() > 0 ? ", cover " + feature.cover() + "+" : "")
                + (feature.climbable() ? ", can be climbed" : ""));
    }

    /** The steps darken towards the foot. */
    private void treads(Ink ink, Feature stairs) {
        Spot low = spot(stairs.shape().southWest());
        Spot high = spot(stairs.shape().northEast());
        double wide = high.x() - low.x();
        double deep = low.y() - high.y();
        Heading rises = stairs.rises();
        for (int step = 1; step < 6; step++) {
            double across = rises == Heading.EAST || rises == Heading.WEST ? wide * step / 6 : wide;
            double along = rises == Heading.NORTH || rises == Heading.SOUTH ? deep * step / 6 : deep;
            double x = rises == Heading.WEST ? high.x() - across : low.x();
            double y = rises == Heading.SOUTH ? high.y() : low.y() - along;
            ink.rect(x, y, across, along, "wash faint").rect(x, y, across, along, "grid");
        }
    }

    private Ink spring(Crossing spring) {
        Spot from = spot(spring.from());
        Spot to = spot(spring.to());
        return new Ink()
                .line(from, to, "ring dashed gold")
                .circle(from.x(), from.y(), 4, "glow")
                .circle(to.x(), to.y(), 4, "glow")
                .titled(Prose.capital(spring.name()));
    }

    /** On a feature that has room for it; otherwise just above, or below at the table's northern edge. */
    private void label(Ink ink, Feature feature) {
        Spot low = spot(feature.shape().southWest());
        Spot high = spot(feature.shape().northEast());
        String name = feature.name().replaceFirst("^the ", "");
        String figures = ((feature.height() > 0 ? Inches.text(feature.height()) + "″ " : "")
                        + (feature.cover() > 0 ? " " + feature.cover() + "+" : ""))
                .strip();
        Spot middle = low.towards(high, 0.5);

        boolean broad = high.x() - low.x() > Lettering.width(name + figures, TEXT) + 12;
        if (broad && low.y() - high.y() < 44) {
            double y = high.y() > MARGIN + 20 ? high.y() - 5 : low.y() + 15;
            ink.text(middle.x(), y, TEXT, "mid italic", name + ", " + figures);
            return;
        }
        boolean fits = high.x() - low.x() > 0.8 * Lettering.width(name, TEXT) && low.y() - high.y() >= 44;
        double y = fits ? middle.y() - 3 : high.y() > MARGIN + 36 ? high.y() - 19 : low.y() + 15;
        String colour = fits && feature.terrain() == Terrain.WALL ? "white" : "dark";
        ink.text(middle.x(), y, TEXT, "mid italic " + colour, name, 200)
                .text(middle.x(), y + 15, TEXT, "mid " + colour, figures);
    }
}
