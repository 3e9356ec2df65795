package io.github.hasard.scene;

import io.github.hasard.data.Prose;
import io.github.hasard.scene.Picture.Pane;
import io.github.hasard.scene.Picture.Part;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The board of a picture, with plain drawings for whatever the game has not drawn itself. */
final class BoardPane {
    /** The radius of a plain counter, and of a place that has only a centre, on a board of the usual width. */
    private static final int COUNTER = 22;

    private static final int POINT = 44;

    private record Stand(Spot at, double radius) {}

    private final Lookup lookup;
    private final Scene scene;
    private final int width;
    private final int height;

    /** What one unit of a board of the usual width is in this scene. Plain drawings are made in those. */
    private final double unit;

    private final Map<String, Stand> stands = new HashMap<>();
    private final ArrayList<Part> parts = new ArrayList<>();

    private BoardPane(Lookup lookup) {
        this.lookup = lookup;
        scene = lookup.scene();
        Spot far = scene.width() > 0 && scene.height() > 0 ? new Spot(scene.width(), scene.height()) : extent(scene);
        width = (int) Math.ceil(far.x());
        height = (int) Math.ceil(far.y());
        unit = (double) width / Scene.WIDTH;
    }

    static Pane of(Lookup lookup) {
        var board = new BoardPane(lookup);
        Scene scene = lookup.scene();
        board.stand();
        board.layer(scene.backdrop(), false);
        board.roads();
        scene.places().forEach(board::place);
        board.layer(scene.overlay(), true);
        // The fallen lie under the rest.
        scene.pieces().filter(piece -> piece.presence() == Piece.Presence.GONE).forEach(board::piece);
        scene.pieces().filter(piece -> piece.presence() != Piece.Presence.GONE).forEach(board::piece);
        scene.action().forEach(board::action);
        return new Pane(board.width, board.height, Array.ofAll(board.parts));
    }

    /** The far corner of a board that leaves as much room beyond its contents as they leave before them. */
    private static Spot extent(Scene scene) {
        Seq<Spot> all = scene.places()
                .flatMap(place -> place.outline().appendAll(place.centre()))
                .appendAll(scene.pieces().flatMap(Piece::position));
        Seq<Double> xs = all.map(Spot::x);
        Seq<Double> ys = all.map(Spot::y);
        return all.isEmpty()
                ? new Spot(Scene.WIDTH, 0)
                : new Spot(
                        Math.max(1, xs.max().get() + Math.max(0, xs.min().get())),
                        Math.max(1, ys.max().get() + Math.max(0, ys.min().get())));
    }

    /** Where each piece stands: at its position, or else packed with the others in its place. */
    private void stand() {
        var crowds = new LinkedHashMap<String, ArrayList<Piece>>();
        for (Piece piece : scene.pieces()) {
            if (piece.position().isDefined()) {
                stands.put(
                        piece.id(),
                        new Stand(piece.position().get(), piece.size() > 0 ? piece.size() : COUNTER * unit));
            } else if (piece.presence() != Piece.Presence.GONE) {
                piece.place()
                        .forEach(id -> crowds.computeIfAbsent(id, none -> new ArrayList<>())
                                .add(piece));
            }
        }
        crowds.forEach((id, crowd) -> lookup.place(id).forEach(place -> pack(place, crowd)));
    }

    private void pack(Place place, List<Piece> crowd) {
        for (Spot middle : middle(place)) {
            Seq<Spot> outline = clockwise(outline(place).map(this::enlarged));
            Packing packing = Packing.of(crowd.size(), COUNTER, 4, outline, enlarged(middle), Array.empty());
            packing.spots()
                    .forEachWithIndex((spot, i) -> stands.put(
                            crowd.get(i).id(),
                            new Stand(new Spot(spot.x() * unit, spot.y() * unit), packing.radius() * unit)));
        }
    }

    /** Each shape of a layer is a part, so that a page stores only those that change. */
    private void layer(Drawing layer, boolean passes) {
        for (Drawing shape : Svg.isMereGroup(layer) ? layer.parts() : Array.of(layer)) {
            boolean shifted = Svg.isShifted(shape);
            var ink = new Ink();
            (shifted ? shape.parts() : Array.of(shape)).forEach(ink::add);
            parts.add(Lookup.part(
                    passes ? new Ink().styled(ink.drawing(), "overlay").drawing() : ink.drawing(),
                    shifted ? shape.points().head() : Spot.ORIGIN));
        }
    }

    /** Places that have only centres are joined to their neighbours. */
    private void roads() {
        var roads = new Ink();
        for (Place from : scene.places().filter(BoardPane::isPoint)) {
            from.neighbours()
                    .flatMap(lookup::place)
                    .flatMap(BoardPane::middle)
                    .forEach(to -> roads.line(enlarged(from.centre().get()), enlarged(to), "ring faint"));
        }
        over(roads);
    }

    private static boolean isPoint(Place place) {
        return place.drawing().isEmpty()
                && place.outline().isEmpty()
                && place.centre().isDefined();
    }

    private void place(Place place) {
        if (!place.drawing().isEmpty()) {
            parts.add(Lookup.part(place, place.drawing(), Spot.ORIGIN));
        } else if (middle(place).isDefined()) {
            Seq<Spot> outline = outline(place).map(this::enlarged);
            Spot middle = enlarged(middle(place).get());
            double top = outline.map(Spot::y).min().get();
            double wide = outline.map(Spot::x).max().get()
                    - outline.map(Spot::x).min().get();
            int tint = Math.floorMod(place.kind().hashCode(), 5);
            Ink ink = new Ink()
                    .polygon(outline, "room" + tint)
                    .polygon(outline, "frame thin")
                    .text(
                            middle.x(),
                            isPoint(place) ? top - 6 : top + 20,
                            15,
                            "mid italic halo",
                            place.name(),
                            Math.max(wide, 120));
            parts.add(Lookup.part(place, shrunk(ink), Spot.ORIGIN));
        }
    }

    private void piece(Piece piece) {
        Stand stand = stands.get(piece.id());
        if (stand != null) {
            parts.add(lookup.part(
                    piece, piece.drawing().isEmpty() ? counter(piece, stand) : piece.drawing(), stand.at()));
        }
    }

    private Drawing counter(Piece piece, Stand stand) {
        Scene.Side side = lookup.side(piece.side());
        boolean active = piece.presence() == Piece.Presence.IN_PLAY;
        Ink counter = new Ink()
                .symbol(side.symbol(), 0, 0, 40, (active ? "chip " : "hollow thin ") + side.colour())
                .text(0, 5, 14, "mid bold " + (active ? "white" : side.colour()), initials(piece));
        if (piece.presence() == Piece.Presence.GONE) {
            counter.symbol("slain", 0, 0, 30, "dark dim");
        }
        return new Ink().inset(counter.drawing(), 0, 0, stand.radius() / 20).drawing();
    }

    private static String initials(Piece piece) {
        return piece.id().length() <= 3
                ? piece.id()
                : Array.of(piece.name().split("[\\s-]+", -1))
                        .reject(String::isEmpty)
                        .take(3)
                        .map(word ->
                                word.matches("\\d\\d") ? word : Prose.capital(Character.toString(word.codePointAt(0))))
                        .mkString();
    }

    /** Rings those who take part, and points from each attacker to its nearest target unless they touch. */
    private void action(Action action) {
        var ink = new Ink();
        Seq<Place> aimedAt = action.places()
                .flatMap(lookup::place)
                .filter(place -> middle(place).isDefined());
        aimedAt.forEach(place -> ink.polygon(outline(place).map(this::enlarged), "ring dashed dark"));
        Seq<Stand> attackers = standing(action.attackers());
        Seq<Stand> defenders = standing(action.defenders());
        attackers.forEach(one -> ink.circle(one.at().x(), one.at().y(), one.radius() + 3, "ring gold"));
        defenders.forEach(one -> ink.circle(one.at().x(), one.at().y(), one.radius() + 3, "ring dashed gold"));
        Seq<Stand> targets = defenders.isEmpty()
                ? aimedAt.flatMap(BoardPane::middle).map(middle -> new Stand(enlarged(middle), 0))
                : defenders;
        for (Stand from : attackers) {
            targets.minBy((Stand to) -> from.at().distanceTo(to.at())).forEach(to -> arrow(ink, from, to));
        }
        over(ink);
    }

    private static void arrow(Ink ink, Stand from, Stand to) {
        double length = from.at().distanceTo(to.at());
        if (length > from.radius() + to.radius() + 24) {
            Spot head = to.at().towards(from.at(), (to.radius() + 12) / length);
            double degrees = Math.toDegrees(StrictMath.atan2(
                    to.at().y() - from.at().y(), to.at().x() - from.at().x()));
            ink.line(from.at().towards(to.at(), (from.radius() + 4) / length), head, "ring dark")
                    .turned(new Ink().symbol("arrowhead", 0, 0, 16, "dark").drawing(), head, degrees);
        }
    }

    private Seq<Stand> standing(Seq<String> ids) {
        return ids.flatMap(id -> Option.of(stands.get(id)))
                .map(one -> new Stand(enlarged(one.at()), one.radius() / unit));
    }

    private void over(Ink ink) {
        if (!ink.drawing().isEmpty()) {
            parts.add(Lookup.part(new Ink().styled(shrunk(ink), "overlay").drawing(), Spot.ORIGIN));
        }
    }

    private static Option<Spot> middle(Place place) {
        Seq<Spot> corners = place.outline();
        return place.centre()
                .orElse(() -> Option.when(
                        !corners.isEmpty(),
                        () -> new Spot(
                                corners.map(Spot::x).average().get(),
                                corners.map(Spot::y).average().get())));
    }

    /** A place that has only a centre is a small ring about it. */
    private Seq<Spot> outline(Place place) {
        return place.outline().isEmpty()
                ? Array.tabulate(
                        24,
                        i -> place.centre()
                                .get()
                                .plus(
                                        POINT * unit * StrictMath.cos(i * Math.PI / 12),
                                        POINT * unit * StrictMath.sin(i * Math.PI / 12)))
                : place.outline();
    }

    private static Seq<Spot> clockwise(Seq<Spot> corners) {
        double area = corners.zipWith(corners.rotateLeft(1), (a, b) -> a.x() * b.y() - b.x() * a.y())
                .sum()
                .doubleValue();
        return area < 0 ? corners.reverse() : corners;
    }

    private Spot enlarged(Spot spot) {
        return new Spot(spot.x() / unit, spot.y() / unit);
    }

    private Drawing shrunk(Ink ink) {
        return new Ink().inset(ink.drawing(), 0, 0, unit).drawing();
    }
}
