package io.github.hasard.pictures.joan;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.pictures.ink.Column;
import io.github.hasard.pictures.ink.Column.Entry;
import io.github.hasard.pictures.ink.Ink;
import io.github.hasard.pictures.ink.Pane;
import io.github.hasard.pictures.ink.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** The panel of a battle: each side's score, its players' orders and tokens, and how its units have fared. */
final class Armies {
    /** The colours of the order cubes. */
    private static final Map<Resource, String> CUBES = LinkedHashMap.of(
            Resource.ACTIVATION, "grey",
            Resource.CHARGE, "green",
            Resource.INTERRUPTION, "blue",
            Resource.REACTIVATION, "gold");

    private Armies() {}

    static Pane draw(BattleView view) {
        var panel = new Column(Picture.PANEL);
        boolean scored = view.score(Side.FRENCH) != 0 || view.score(Side.ENGLISH) != 0;
        for (Side side : Array.of(Side.FRENCH, Side.ENGLISH)) {
            panel.banner(Counters.colour(side), side.adjective(), scored ? Prose.count(view.score(side), "point") : "");
            view.turnOrder()
                    .filter(seat -> Side.of(seat) == side)
                    .sortBy(Seat::index)
                    .forEach(seat -> purse(panel, view, seat));
            view.units()
                    .filter(unit -> unit.side() == side)
                    .groupBy(unit -> unit.card().key())
                    .forEach(group -> panel.row(muster(group._2), 23));
            panel.gap(12);
        }
        Seq<Entry> fates = Array.of(
                new Entry(pip(Status.STANDING, "grey"), "standing"),
                new Entry(pip(Status.DISRUPTED, "grey"), "disrupted"),
                new Entry(pip(Status.DESTROYED, "grey"), "destroyed"),
                new Entry(pip(Status.RESERVE, "grey"), "absent"));
        return panel.legend(fates.appendAll(CUBES.map(
                        cube -> new Entry(new Ink().symbol("cube", 0, 0, 19, cube._2), Names.words(cube._1)))))
                .pane();
    }

    private static void purse(Column panel, BattleView view, Seat seat) {
        Purse purse = view.purse(seat);
        Seq<Resource> orders = CUBES.keySet().toArray().flatMap(order -> Array.fill(purse.get(order), order));
        var ink = new Ink()
                .text(
                        0,
                        16,
                        15,
                        view.onTurn().contains(seat) ? "bold" : "",
                        view.turnOrder().size() > 2 ? seat.name() : "Orders");
        if (orders.isEmpty()) {
            ink.text(panel.width(), 16, 14, "end faint italic", view.turnOrder().size() > 2 ? "no orders" : "none");
        }
        double pitch = Math.min(19, 220.0 / Math.max(1, orders.size()));
        orders.forEachWithIndex((order, i) -> ink.symbol(
                "cube", panel.width() - 9 - pitch * (orders.size() - 1 - i), 11, 19, CUBES.getOrElse(order, "")));
        panel.row(ink.titled(seat + " holds " + purse), 22)
                .note(
                        "faint italic",
                        purse.held()
                                .reject(CUBES::containsKey)
                                .map(resource -> resource.text(purse.get(resource))
                                        .replaceFirst(" tokens?$", "")
                                        .replace("Legend card", "card"))
                                .mkString(", "))
                .gap(2);
    }

    /** The units of one card, with a pip for each; or a character, with his health. */
    private static Ink muster(Seq<Unit> units) {
        Unit first = units.head();
        String colour = Counters.colour(first.side());
        boolean lost = units.forAll(unit -> unit.status() == Status.DESTROYED);
        var ink = new Ink()
                .inset(Counters.badge(first.card(), first.side()), 10, 11, 1)
                .text(
                        28,
                        16,
                        15,
                        lost ? "struck" : "",
                        first.card().name(),
                        Picture.PANEL - 28 - Math.max(90, 16 * units.size()));
        if (first.card().kind() == Kind.CHARACTER && units.size() == 1 && !lost) {
            String level = first.card()
                    .level()
                    .filter(reached -> reached > 1)
                    .map(reached -> "L" + reached + " · ")
                    .getOrElse("");
            ink.text(
                    Picture.PANEL - 6 - 16 * units.size(),
                    16,
                    14,
                    "end faint",
                    level + first.health() + "/" + first.card().health());
        }
        units.forEachWithIndex((unit, i) -> ink.inset(
                pip(unit.status(), colour).titled(Counters.describe(unit)),
                Picture.PANEL + 8 - 16 * (units.size() - i),
                11,
                1));
        return ink;
    }

    private static Ink pip(Status status, String colour) {
        return switch (status) {
            case STANDING -> new Ink().circle(0, 0, 6, "solid " + colour);
            case DISRUPTED, WAITING ->
                new Ink().circle(0, 0, 5.5, "hollow " + colour).rect(-5, -1.5, 10, 3, "solid " + colour);
            case DESTROYED -> new Ink().symbol("slain", 0, 0, 12, "dark");
            case RESERVE, HIDDEN, CAPTIVE -> new Ink().circle(0, 0, 5.5, "hollow " + colour);
        };
    }
}
