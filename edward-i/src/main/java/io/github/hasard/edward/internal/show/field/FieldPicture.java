package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.fighting.Attack;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Draws the field, with Edward's baseline at the bottom. */
final class FieldPicture {
    private static final int MARGIN = 30;

    private final FieldSight sight;
    private final Field field;

    /** The side of a square. */
    private final int side;

    private FieldPicture(FieldSight sight) {
        this.sight = sight;
        field = sight.world();
        side = (Scene.WIDTH - 2 * MARGIN) / field.columns();
    }

    static Scene draw(Scene bare, FieldSight sight) {
        return new FieldPicture(sight).over(bare);
    }

    private Scene over(Scene bare) {
        Seq<Square> squares = field.land().squares();
        Seq<Scene.Entry> grounds = squares.map(field::ground)
                .distinct()
                .sorted()
                .filter(ground -> ground != Ground.OPEN)
                .map(ground -> Scene.Entry.of(
                        new Ink()
                                .inset(Counters.ground(ground), 0, 0, 22.0 / Counters.SQUARE)
                                .drawing(),
                        about(ground)));
        return bare.withWidth(Scene.WIDTH)
                .withHeight(2 * MARGIN + side * field.rows())
                .withCaption(UnitWords.caption(field))
                .withPlaces(bare.places()
                        .zipWithIndex((place, i) -> i < squares.size() ? place(place, squares.get(i)) : place))
                .withPieces(bare.pieces().map(this::piece))
                .withCards(bare.cards()
                        .map(card -> new Scene.Card(
                                card.id(),
                                card.kind(),
                                card.count(),
                                card.heading(),
                                card.name(),
                                UnitWords.conditions(field).mkString(" "))))
                .withTracks(bare.tracks().map(track -> track.withGroup(track.listed() ? "Stock" : "")))
                .withBackdrop(backdrop())
                .withOverlay(overlay())
                .withLegend(grounds.appendAll(Counters.legend()));
    }

    private String about(Ground ground) {
        String does = UnitWords.ground(field, ground);
        return Prose.capital(Names.words(ground)) + (does.isEmpty() ? "" : ": " + does);
    }

    private Spot centre(int at) {
        return new Spot(MARGIN + (Grid.column(at) - 0.5) * side, MARGIN + (field.rows() - Grid.row(at) + 0.5) * side);
    }

    private double scale() {
        return (double) side / Counters.SQUARE;
    }

    private Place place(Place place, Square square) {
        Spot centre = centre(Grid.at(square));
        double half = side / 2.0;
        Ground ground = field.ground(square);
        Ink ink = ground == Ground.OPEN
                ? new Ink().rect(centre.x() - half, centre.y() - half, side, side, "row")
                : new Ink().inset(Counters.ground(ground), centre.x(), centre.y(), scale());
        return place.withOutline(Array.of(
                        centre.plus(-half, -half),
                        centre.plus(half, -half),
                        centre.plus(half, half),
                        centre.plus(-half, half)))
                .withCentre(Option.some(centre))
                .withText(ground == Ground.OPEN ? Array.empty() : Array.of(about(ground)))
                .withDrawing(ink.drawing());
    }

    private Piece piece(Piece piece) {
        return field.generals()
                .find(general -> general.id().label().equals(piece.id()))
                .map(general -> general(piece, general))
                .getOrElse(() -> unit(piece, (Body) field.unit(piece.id()).get()));
    }

    private Piece general(Piece piece, General general) {
        Drawing badge = Counters.general(general);
        return piece.withRemark(UnitWords.general(sight, general))
                .withText(Array.of(Prose.capital(UnitWords.general(sight, general)) + "."))
                .withIcon(badge)
                .withDrawing(new Ink()
                        .inset(badge, 0, 0, Counters.BADGE_SCALE * scale())
                        .drawing())
                .withSize(8 * scale())
                .withPosition(Option.when(
                        general.isOnField(),
                        () -> centre(field.body(general.escort()).at())
                                .plus(Counters.BADGE * scale(), Counters.BADGE * scale())));
    }

    private Piece unit(Piece piece, Body body) {
        return piece.withText(UnitWords.card(field, body))
                .withRemark(UnitWords.state(field, body).mkString(", "))
                .withIcon(Counters.icon(body))
                .withDrawing(new Ink()
                        .inset(Counters.unit(field, body), 0, 0, scale())
                        .drawing())
                .withSize(0.42 * side)
                .withPosition(Option.when(body.isOnField(), () -> centre(body.at())));
    }

    private Drawing backdrop() {
        int width = side * field.columns();
        int height = side * field.rows();
        var ink = new Ink().rect(MARGIN, MARGIN, width, height, field.weather() == Weather.MUD ? "stairs" : "plain");
        if (field.weather() == Weather.STORM) {
            ink.rect(MARGIN, MARGIN, width, height, "wash blue");
        }
        for (int column = 1; column <= field.columns(); column++) {
            double x = centre(Grid.at(column, 1)).x();
            ink.text(x, MARGIN - 8, 13, "faint mid", String.valueOf(column));
            ink.text(x, MARGIN + height + 18, 13, "faint mid", String.valueOf(column));
            ink.line(new Spot(x - side / 2.0, MARGIN), new Spot(x - side / 2.0, MARGIN + height), "grid");
        }
        for (int row = 1; row <= field.rows(); row++) {
            double y = centre(Grid.at(1, row)).y();
            if (field.isMiddle(row)) {
                ink.rect(MARGIN, y - side / 2.0, width, side, "wash green");
            }
            ink.text(MARGIN - 14, y + 4, 13, "faint mid", String.valueOf(row));
            ink.text(MARGIN + width + 14, y + 4, 13, "faint mid", String.valueOf(row));
            ink.line(new Spot(MARGIN, y - side / 2.0), new Spot(MARGIN + width, y - side / 2.0), "grid");
        }
        return ink.rect(MARGIN, MARGIN, width, height, "frame").drawing();
    }

    /** Camps and markers, the orders that the seat knows of, and the attack under way. */
    private Drawing overlay() {
        var ink = new Ink();
        for (Side each : Side.values()) {
            String colour = FieldScene.colour(each);
            int camp = field.host(each).camp();
            if (camp != Grid.NOWHERE) {
                ink.symbol("large-house", centre(camp).x(), centre(camp).y(), 0.8 * side, colour);
            }
            field.generals()
                    .filter(general -> general.id().side() == each
                            && general.marker() != Grid.NOWHERE
                            && general.due() > field.turn())
                    .map(general -> centre(general.marker()))
                    .forEach(spot -> ink.symbol("flag", spot.x(), spot.y(), 0.6 * side, colour + " dim"));
            if (field.phase() == Phase.ORDERS || field.phase() == Phase.MOVEMENT) {
                field.orders(each).forEach(order -> order(ink, order, colour));
            }
        }
        sight.attack()
                .filter(attack -> attack.manner() != Attack.Manner.BLOW)
                .forEach(shot -> arrow(
                        ink,
                        field.body(shot.unit()).at(),
                        field.body(shot.target()).at(),
                        "dark",
                        " thin dashed"));
        return ink.drawing();
    }

    private void order(Ink ink, Order order, String colour) {
        int from = field.bodies().get(order.unit()).at();
        FieldForms.going(order).forEach(move -> arrow(ink, from, Grid.at(move.to()), colour, " thin"));
        FieldForms.target(order)
                .forEach(target -> arrow(
                        ink,
                        from,
                        field.bodies().get(target).at(),
                        colour,
                        order instanceof Order.Charge ? "" : " thin dashed"));
    }

    private void arrow(Ink ink, int from, int to, String colour, String stroke) {
        if (from == to || from == Grid.NOWHERE || to == Grid.NOWHERE) {
            return;
        }
        Spot start = centre(from);
        Spot end = centre(to);
        double length = start.distanceTo(end);
        Spot tip = start.towards(end, field.bodies().isEmpty(to) ? 1 : 1 - 0.5 * side / length);
        double east = (end.x() - start.x()) / length;
        double down = (end.y() - start.y()) / length;
        Spot neck = tip.plus(-11 * east, -11 * down);
        ink.line(start, neck, colour + " ring" + stroke)
                .polygon(
                        Array.of(tip, neck.plus(5 * down, -5 * east), neck.plus(-5 * down, 5 * east)),
                        colour + " solid");
    }
}
