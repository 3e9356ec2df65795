package io.github.hasard.unpourtous.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.scene.Figures;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Spot;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.table.Feature;
import io.github.hasard.unpourtous.table.Heading;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.table.Terrain;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;

/**
 * A table and its terrain, to scale and with north at the top. Taller things cast longer shadows. Its places are the two
 * deployment zones, the features from the lowest up, and the springs.
 */
public final class TableScene {
    private static final int MARGIN = 24;
    private static final int TALLEST = 760;
    private static final int TEXT = 14;

    /** The height is in hundredths of an inch, and the cover is the roll to shoot past. */
    private static final Figures FIGURES = Figures.named("height", "cover");

    private final Table table;
    private final Scene.Scale scale;
    private final Seq<Feature> features;

    private TableScene(Table table) {
        this.table = table;
        double perInch =
                Inches.ONE * Math.min((Scene.WIDTH - 2.0 * MARGIN) / table.width(), (double) TALLEST / table.depth());
        double left = (Scene.WIDTH - table.width() * perInch / Inches.ONE) / 2;
        scale = new Scene.Scale(new Spot(left, MARGIN + table.depth() * perInch / Inches.ONE), perInch);
        features = table.features().sortBy(Feature::height);
    }

    public static Scene bare(Table table) {
        return new TableScene(table).bare();
    }

    public static Scene full(Table table) {
        return new TableScene(table).full();
    }

    static Spot spot(Scene.Scale scale, Point point) {
        return scale.spot((double) point.x() / Inches.ONE, (double) point.y() / Inches.ONE);
    }

    /** An id that is not yet among some, to which it is added. */
    static String unique(String wanted, Set<String> ids) {
        String id = wanted;
        for (int copy = 2; !ids.add(id); copy++) {
            id = wanted + ":" + copy;
        }
        return id;
    }

    private Scene bare() {
        var ids = new HashSet<String>();
        Seq<Place> places = Members.SIDES
                .map(side -> shaped(
                                Place.of(unique(Forms.zone(side), ids), "zone", "The " + side.seat() + " side's zone"),
                                table.zone(side))
                        .withFigures(FIGURES))
                .appendAll(features.map(feature -> shaped(
                                Place.of(
                                        unique(feature.name(), ids),
                                        Names.of(feature.terrain()),
                                        Prose.capital(feature.name())),
                                feature.shape())
                        .withFigures(FIGURES.filled(feature.height(), feature.cover()))
                        .withTags(feature.climbable() ? Array.of(Members.CLIMBABLE) : Array.empty())))
                .appendAll(table.springs()
                        .map(spring -> Place.of(unique(spring.name(), ids), "spring", Prose.capital(spring.name()))
                                .withFigures(FIGURES)
                                .withOutline(Array.of(spot(spring.from()), spot(spring.to())))
                                .withCentre(Option.some(spot(spring.from()).towards(spot(spring.to()), 0.5)))));
        return Scene.of(table.name(), "", Array.empty(), places, Array.empty())
                .withScale(Option.some(scale))
                .withWidth(Scene.WIDTH)
                .withHeight((int) Math.ceil(length(table.depth())) + 2 * MARGIN)
                .withVocabulary(Array.of(Members.CLIMBABLE));
    }

    private Place shaped(Place place, Shape shape) {
        return place.withOutline(outline(shape)).withCentre(Option.some(spot(shape.centre())));
    }

    private Scene full() {
        Scene bare = table.bareScene();
        int zones = Members.SIDES.size();
        Seq<Place> places = bare.places().zipWithIndex((place, i) -> {
            if (i < zones) {
                return place.withText(Array.of("Where it deploys"))
                        .withDrawing(new Ink().polygon(place.outline(), "row").drawing());
            }
            return i < zones + features.size() ? feature(place, features.get(i - zones)) : spring(place);
        });
        double left = scale.origin().x();
        double wide = length(table.width());
        double deep = length(table.depth());
        var ground = new Ink().rect(left, MARGIN, wide, deep, "ground");
        grid(ground);
        for (Feature feature : features.filter(feature -> feature.terrain() != Terrain.DIFFICULT)) {
            double cast = Math.min(12, 2 + length(feature.height()) / 16);
            ground.polygon(
                    outline(feature.shape())
                            .map(corner -> new Spot(
                                    Math.min(left + wide, corner.x() + cast),
                                    Math.min(MARGIN + deep, corner.y() + cast))),
                    "shadow");
        }
        var labels = new Ink();
        features.forEach(feature -> label(labels, feature));
        return bare.withPlaces(places)
                .withBackdrop(new Ink().add(ground.drawing()).drawing())
                .withOverlay(new Ink()
                        .add(labels.rect(left, MARGIN, wide, deep, "frame").drawing())
                        .drawing())
                .withLegend(legend());
    }

    private double length(int hundredths) {
        return hundredths * scale.perInch() / Inches.ONE;
    }

    private Spot spot(Point point) {
        return spot(scale, point);
    }

    /** Clockwise. */
    private Seq<Spot> outline(Shape shape) {
        return shape.corners().reverse().map(this::spot);
    }

    private Seq<Entry> legend() {
        return features.map(Feature::terrain)
                .distinct()
                .sorted()
                .map(terrain -> Entry.of(
                        new Ink().rect(-10, -10, 20, 20, Names.of(terrain)).drawing(), Names.words(terrain)))
                .appendAll(table.springs()
                        .take(1)
                        .map(spring -> Entry.of(
                                new Ink()
                                        .line(new Spot(-10, 0), new Spot(10, 0), "ring dashed gold")
                                        .drawing(),
                                "leap or swing")))
                .append(Entry.of(new Ink().text(0, 5, TEXT, "mid dark", "2″").drawing(), "height"))
                .append(Entry.of(new Ink().text(0, 5, TEXT, "mid dark", "4+").drawing(), "roll to shoot past"));
    }

    private Place feature(Place place, Feature feature) {
        var ink = new Ink().polygon(place.outline(), place.kind());
        if (feature.terrain() == Terrain.STAIRS) {
            treads(ink, feature);
        }
        return place.withDrawing(ink.drawing())
                .withText(Array.of(Prose.capital(Names.words(feature.terrain()))
                        + (feature.height() > 0 ? ", " + Inches.text(feature.height()) + "″ high" : "")
                        + (feature.cover() > 0 ? ", cover " + feature.cover() + "+" : "")
                        + (feature.climbable() ? ", can be climbed" : "")));
    }

    private static Place spring(Place place) {
        var ink = new Ink().line(place.outline().head(), place.outline().last(), "ring dashed gold");
        place.outline().forEach(end -> ink.circle(end.x(), end.y(), 4, "glow"));
        return place.withDrawing(ink.drawing()).withText(Array.of("A leap or a swing, either way"));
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
