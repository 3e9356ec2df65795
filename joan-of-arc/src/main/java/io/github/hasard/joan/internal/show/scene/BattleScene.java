package io.github.hasard.joan.internal.show.scene;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.board.Area;
import io.github.hasard.scene.Drawing;
import io.github.hasard.scene.Ink;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Scene.Entry;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;

/** A battle as a scene. The full scene is the bare one dressed, so the two cannot disagree. */
public final class BattleScene {
    static final Seq<Scene.Side> SIDES = Array.of(Counters.side(Side.FRENCH, ""), Counters.side(Side.ENGLISH, ""));

    private final BattleView view;
    private final Seat[] seats;
    private final Array<Unit> units;
    private final BitSet toAct = new BitSet();
    private final Array<Marker> markers;
    private final Array<Marker> tokens;

    private BattleScene(BattleView view) {
        this.view = view;
        Array<Seat> order = view.turnOrder();
        seats = new Seat[order.size()];
        order.forEach(seat -> seats[seat.index()] = seat);
        units = view.units();
        view.yetToAct().forEach(unit -> toAct.set(unit.id().index()));
        markers = view.markers();
        tokens = markers.reject(Cards::isCard);
    }

    public static Scene bare(BattleView view) {
        return new BattleScene(view).on(view.map().bareScene(), false);
    }

    public static Scene full(BattleView view) {
        return new BattleScene(view).full();
    }

    /** The pieces are the units in index order, then any attacker from off the board, then the tokens. */
    private Scene on(Scene map, boolean withText) {
        var pieces = new ArrayList<Piece>(units.size() + 1 + tokens.size());
        for (int i = 0; i < units.size(); i++) {
            pieces.add(Units.piece(units.get(i), seats, toAct.get(i)));
        }
        var action = new Actions(view);
        action.hazard().forEach(pieces::add);
        var ids = new HashSet<String>();
        tokens.forEach(token -> pieces.add(Tokens.piece(token, ids)));
        Array<String> tags = Array.of(
                Tags.PHASES.get(view.phase().ordinal()),
                Tags.FIRST.get(view.turnOrder().head().index()));
        return Scene.of(view.title(), view.seat().name(), SIDES, places(map.places()), Array.ofAll(pieces))
                .withTracks(Purses.tracks(view, seats))
                .withCards(Cards.of(view, markers, withText))
                .withAction(action.action(withText))
                .withTags(tags.appendAll(view.onTurn().map(seat -> Tags.TURNS.get(seat.index())))
                        .appendAll(action.tag()))
                .withVocabulary(map.vocabulary());
    }

    /** The map's own, but for those that hold an order. */
    private Seq<Place> places(Seq<Place> empty) {
        Seq<Place> places = empty;
        Array<Area> areas = view.map().areas();
        for (int i = 0; i < areas.size(); i++) {
            for (Seat seat : seats) {
                if (view.holdsOrder(areas.get(i), seat)) {
                    Place place = places.get(i);
                    places = places.update(i, place.withTags(place.tags().append(Tags.ORDERS.get(seat.index()))));
                }
            }
        }
        return places;
    }

    private Scene full() {
        Scene map = view.map().scene();
        Scene bare = on(map, true);
        var plan = new Plan(view.map());
        Seq<Place> places = bare.places();
        var overlay = new Ink();
        for (Area area : view.map().areas()) {
            Seq<Seat> ordering = Array.of(seats).filter(seat -> view.holdsOrder(area, seat));
            if (!ordering.isEmpty()) {
                places = places.update(
                        area.index(),
                        place -> place.withText(
                                place.text().appendAll(ordering.map(seat -> "Holds an order of " + seat))));
                ordering.forEachWithIndex((seat, i) -> overlay.add(order(plan, area, Side.of(seat), i)));
            }
        }
        boolean scored = view.score(Side.FRENCH) != 0 || view.score(Side.ENGLISH) != 0;
        return bare.withCaption(caption())
                .withWidth(map.width())
                .withHeight(map.height())
                .withSides(Array.of(Side.FRENCH, Side.ENGLISH)
                        .map(side -> Counters.side(side, scored ? Prose.count(view.score(side), "point") : "")))
                .withPlaces(places)
                .withPieces(new Crowds(view, plan, toAct, tokens).dress(bare.pieces()))
                .withTracks(bare.tracks().map(track -> Purses.shown(track, view)))
                .withNotes(Tokens.notes(tokens))
                .withLegend(map.legend()
                        .appendAll(legend())
                        .appendAll(Tokens.legend(tokens))
                        .appendAll(Purses.legend()))
                .withBackdrop(map.backdrop())
                .withOverlay(overlay.drawing()
                        .parts()
                        .foldLeft(new Ink().add(map.overlay()), Ink::add)
                        .drawing());
    }

    private String caption() {
        return view.round() == 0
                ? "Set-up"
                : "Round " + view.round() + " of " + view.rounds() + " · "
                        + view.onTurn()
                                .map(seat -> seats.length > 2
                                        ? "Turn of " + seat
                                        : Side.of(seat).adjective() + " turn")
                                .getOrElse(Lettering.title(Names.of(view.phase())));
    }

    /** An area that holds an order is edged in its side's colour, and the English edge is broken. */
    private static Drawing order(Plan plan, Area area, Side side, int before) {
        Spot middle = plan.middle(area);
        Seq<Spot> edge = plan.outline(area).map(corner -> middle.towards(corner, 0.95 - 0.07 * before));
        return area.isIndoors()
                ? new Ink()
                        .circle(middle.x(), middle.y(), 24 + 3 * before, ring(side))
                        .drawing()
                : new Ink()
                        .polygon(edge, "wash " + Counters.colour(side))
                        .polygon(edge, ring(side))
                        .drawing();
    }

    private static String ring(Side side) {
        return (side == Side.ENGLISH ? "ring broken " : "ring ") + Counters.colour(side);
    }

    private static Seq<Entry> legend() {
        return Array.of(Side.FRENCH, Side.ENGLISH)
                .map(side -> Entry.of(
                        new Ink()
                                .rect(-9, -9, 18, 18, "wash " + Counters.colour(side))
                                .rect(-9, -9, 18, 18, ring(side))
                                .drawing(),
                        side.adjective() + " order"))
                .append(Entry.of(
                        new Ink()
                                .circle(0, 0, 10, "glow")
                                .circle(0, 0, 7, "counter grey")
                                .drawing(),
                        "yet to act"))
                .append(Entry.of(Counters.wounds(1), "wounds"))
                .append(new Entry("in-play", Drawing.NONE, "standing"))
                .append(new Entry("waiting", Drawing.NONE, "absent"))
                .append(new Entry("down", Drawing.NONE, "disrupted"))
                .append(new Entry("gone", Drawing.NONE, "destroyed"));
    }
}
