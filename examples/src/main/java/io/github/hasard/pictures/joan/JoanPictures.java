package io.github.hasard.pictures.joan;

import io.github.hasard.data.Names;
import io.github.hasard.game.View;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.campaign.CampaignView;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Lettering;
import io.github.hasard.pictures.ink.Packing;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Part;
import io.github.hasard.pictures.ink.Picture;
import io.github.hasard.pictures.ink.Spot;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.IdentityHashMap;

/** Draws a battle's map with its units, orders and tokens, or the campaign between battles. An instance draws each map only once. */
public final class JoanPictures {
    private final IdentityHashMap<Board, Land> lands = new IdentityHashMap<>();

    /** None if the view is of another game. */
    public Option<Picture> draw(View view) {
        if (view instanceof CampaignView campaign) {
            Picture part = campaign.battle().map(this::battle).getOrElse(() -> Itinerary.draw(campaign));
            return Option.some(part.within(Itinerary.moment(campaign), Itinerary.score(campaign)));
        }
        return view instanceof BattleView battle ? Option.some(battle(battle)) : Option.none();
    }

    private Picture battle(BattleView view) {
        Land land = lands.computeIfAbsent(view.map(), Land::of);
        Plan plan = land.plan();
        Seq<Area> areas = view.map().areas();
        Seq<Unit> units = view.units()
                .filter(unit -> unit.area().isDefined())
                .sortBy(unit -> unit.card().kind() == Kind.CHARACTER);
        Seq<Unit> toAct = view.yetToAct();
        Seq<Marker> markers = view.markers();
        Seq<Part> parts = areas.flatMap(area -> orders(view, plan, area))
                .prepend(land.drawing())
                .appendAll(counters(plan, units, toAct, markers));
        return new Picture(
                view.title(),
                caption(view),
                new Pane(Picture.BOARD, plan.height(), parts),
                new Column(Picture.BOARD)
                        .legend(land.legend().appendAll(legend(markers)))
                        .pane(),
                Armies.draw(view).above(notes(view, markers)));
    }

    private static String caption(BattleView view) {
        return view.round() == 0
                ? "Set-up"
                : "Round " + view.round() + " of " + view.rounds() + " · "
                        + view.onTurn()
                                .map(seat -> view.turnOrder().size() > 2
                                        ? "Turn of " + seat
                                        : Side.of(seat).adjective() + " turn")
                                .getOrElse(Lettering.title(Names.of(view.phase())));
    }

    /** An area that holds an order is edged in its side's colour. */
    private static Seq<Part> orders(BattleView view, Plan plan, Area area) {
        Spot middle = plan.middle(area);
        return view.turnOrder().filter(seat -> view.holdsOrder(area, seat)).zipWithIndex((seat, i) -> {
            String colour = Counters.colour(Side.of(seat));
            Seq<Spot> edge = plan.outline(area).map(corner -> middle.towards(corner, 0.95 - 0.07 * i));
            Ink ink = area.isIndoors()
                    ? new Ink().circle(middle.x(), middle.y(), 24 + 3 * i, "ring " + colour)
                    : new Ink().polygon(edge, "wash " + colour).polygon(edge, "ring " + colour);
            return ink.titled(area + " holds an order of " + seat).at(0, 0);
        });
    }

    /** Tokens, then the units in the order given. */
    private static Seq<Part> counters(Plan plan, Seq<Unit> units, Seq<Unit> toAct, Seq<Marker> markers) {
        Seq<Marker> loose = markers.filter(marker -> marker.area().isDefined() && !isCarried(marker, units));
        Seq<Area> places = loose.flatMap(Marker::area).appendAll(units.flatMap(Unit::area));
        // Units that hid together have one concealment, which the first of them bears.
        Seq<Marker> borne = markers.filter(marker -> marker.area().isDefined())
                .distinctBy(marker ->
                        marker.kind().equals("concealment") ? Tuple.of(marker.area(), marker.label()) : marker);
        Seq<Ink> drawings = loose.map(Tokens::token)
                .appendAll(units.map(unit -> borne.filter(
                                marker -> marker.unit().contains(unit.id()))
                        .zipWithIndex()
                        .foldLeft(
                                Counters.unit(
                                        unit, toAct.exists(ready -> ready.id().equals(unit.id()))),
                                (ink, token) -> ink.inset(Tokens.tag(token._1), 0, -24 - 13 * token._2, 1))));
        Seq<String> names =
                loose.map(marker -> "").appendAll(units.map(unit -> unit.id().name()));
        return places.zipWithIndex((area, i) -> {
            Packing packing = plan.pack(area, places.count(area::equals));
            return new Ink()
                    .inset(drawings.get(i), 0, 0, packing.radius() / Counters.RADIUS)
                    .as(names.get(i), packing.spots().get(places.take(i).count(area::equals)));
        });
    }

    /** A label may begin with the key of a card. */
    private static String words(String label) {
        int end = label.contains(":") ? label.indexOf(':') : label.length();
        return Lettering.title(label.substring(0, end)) + label.substring(end);
    }

    private static boolean isCarried(Marker marker, Seq<Unit> units) {
        return units.exists(unit -> marker.unit().contains(unit.id()));
    }

    private static Seq<Entry> legend(Seq<Marker> markers) {
        Seq<Entry> tokens = markers.filter(marker -> marker.area().isDefined())
                .distinctBy(Tokens::meaning)
                .map(marker -> new Entry(Tokens.sample(marker), Tokens.meaning(marker)));
        return Array.of(
                        new Entry(
                                new Ink().rect(-9, -9, 18, 18, "wash blue").rect(-9, -9, 18, 18, "ring blue"),
                                "holds an order"),
                        new Entry(new Ink().circle(0, 0, 10, "glow").circle(0, 0, 7, "counter grey"), "yet to act"),
                        new Entry(Counters.wounds(1), "wounds"))
                .appendAll(tokens);
    }

    /** The seat's hand, and the markers that lie on no area. */
    private static Pane notes(BattleView view, Seq<Marker> markers) {
        var notes = new Column(Picture.PANEL);
        if (!view.hand().isEmpty()) {
            notes.heading("Hand of " + view.seat());
            view.hand()
                    .forEach(card ->
                            notes.note("", Lettering.title(card.name()) + " (" + card.cost() + "): " + card.text()));
        }
        markers.filter(marker -> marker.area().isEmpty()).groupBy(Marker::kind).forEach((kind, group) -> {
            Seq<String> lines = group.map(marker -> marker.unit()
                    .map(UnitId::title)
                    .toList()
                    .append(words(marker.label()))
                    .remove("")
                    .mkString(": "));
            notes.heading(Lettering.title(kind));
            (lines.forAll(line -> line.length() < 24) ? Array.of(lines.mkString("; ")) : lines)
                    .forEach(line -> notes.note("", line));
        });
        return notes.pane();
    }
}
