package io.github.hasard.joan.internal.show;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.Unit;
import io.github.hasard.joan.battle.BattleView;
import io.github.hasard.joan.battle.Marker;
import io.github.hasard.joan.battle.Underway;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.board.Cell;
import io.github.hasard.joan.board.Scenery;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A view as plain text: the units' cards, a plan of the map, the units area by area, the players, the markers and the
 * action under way.
 *
 * @param scored whether the scenario has points to show
 */
record BoardText(BattleView view, boolean scored) {

    private static final int WIDEST_CELL = 19;
    private static final int NARROWEST_CELL = 13;

    String text() {
        return List.of(heading())
                .appendAll(CardText.of(view))
                .appendAll(plan())
                .appendAll(view.map().areas().flatMap(this::occupants))
                .appendAll(fallen())
                .appendAll(view.turnOrder().map(seat -> seat + ": " + view.purse(seat)))
                .appendAll(view.hand()
                        .map(card -> "Your card " + card.name() + " (cost " + card.cost() + "): " + card.text()))
                .appendAll(markers())
                .appendAll(underWay())
                .flatMap(line -> Prose.wrapped(line, 4))
                .mkString("\n");
    }

    private String heading() {
        String when = view.round() == 0 ? "set-up" : "round " + view.round() + " of " + view.rounds();
        return view.title() + ", " + when
                + view.onTurn().map(seat -> ", " + seat + "'s turn").getOrElse("")
                + (scored
                        ? ". As things stand: French " + view.score(Side.FRENCH) + ", English "
                                + view.score(Side.ENGLISH)
                        : "")
                + ".";
    }

    /** Each hex or square is a column of its areas. A map too wide for the screen has no plan. */
    private Seq<String> plan() {
        Board map = view.map();
        Array<Cell> cells = map.areas().map(Area::cell).appendAll(map.water()).distinct();
        int left = cells.map(this::halfColumn).min().get();
        int width = Math.min(
                WIDEST_CELL,
                2 * Prose.WIDTH / (cells.map(this::halfColumn).max().get() - left + 2));
        if (width < NARROWEST_CELL) {
            return List.of("");
        }
        Seq<String> lines = cells.map(Cell::row).distinct().sorted().flatMap(row -> {
            Array<Cell> inRow = cells.filter(cell -> cell.row() == row).sortBy(Cell::column);
            int height = inRow.map(cell -> labels(cell).size()).max().get();
            return List.range(0, height)
                    .map(i -> inRow.foldLeft(
                            "",
                            (line, cell) -> padded(line, (halfColumn(cell) - left) * width / 2) + "|"
                                    + clipped(labels(cell).drop(i).headOption().getOrElse(""), width - 1)))
                    .append("");
        });
        String key = map.isGrid() ? "" : " ^ forest, # village, \" field, % marsh, o rock, + building;";
        return lines.prepend("")
                .append("Key:" + key + " F French, E English, N neutral, * holds an order.")
                .append("");
    }

    private int halfColumn(Cell cell) {
        return 2 * cell.column() + (view.map().isGrid() ? 0 : cell.row() & 1);
    }

    private Seq<String> labels(Cell cell) {
        Array<Area> areas = view.map().areas().filter(area -> area.cell().equals(cell));
        return areas.isEmpty() ? List.of("~~~ river ~~~") : areas.map(this::label);
    }

    private String label(Area area) {
        String terrain = area.isIndoors()
                ? ""
                : switch (area.terrain()) {
                    case PLAIN -> "";
                    case FIELD -> "\"";
                    case VILLAGE -> "#";
                    case FOREST -> "^";
                    case MARSH -> "%";
                };
        String scenery = (area.scenery().contains(Scenery.ROCK) ? "o" : "")
                + (area.scenery().exists(Scenery::isBuilding) ? "+" : "");
        String counts = List.of(Side.values())
                .map(side -> Tuple.of(side, view.unitsIn(area).count(unit -> unit.side() == side)))
                .filter(count -> count._2 > 0)
                .map(count -> count._1.name().substring(0, 1) + count._2)
                .mkString();
        boolean ordered = view.turnOrder().exists(seat -> view.holdsOrder(area, seat));
        return (area.name() + terrain + scenery + " " + counts + (ordered ? "*" : "")).strip();
    }

    private Option<String> occupants(Area area) {
        Array<Unit> units = view.unitsIn(area);
        return Option.when(
                !units.isEmpty(),
                () -> area + " (" + Glosses.ground(area) + "; " + units.size() + " of " + area.capacity() + "; next to "
                        + view.map().neighbours(area).mkString(" ") + "): "
                        + units.map(Unit::side)
                                .distinct()
                                .sorted()
                                .map(side -> side.adjective() + " "
                                        + units.filter(unit -> unit.side() == side)
                                                .map(this::name)
                                                .mkString(", "))
                                .mkString("; "));
    }

    private String name(Unit unit) {
        return unit.id().name()
                + alias(unit)
                + (unit.card().health() > 1
                        ? " " + unit.health() + "/" + unit.card().health()
                        : "")
                + (unit.bonusAttack().isEmpty() && unit.bonusDefence().isEmpty()
                        ? ""
                        : " (adds " + Words.dice(unit.bonusAttack(), unit.bonusDefence()) + ")")
                + (view.yetToAct().contains(unit) ? " (to act)" : "");
    }

    /** What sentences call a unit, where its name in moves does not say: an agent by its card, and others by title. */
    private static String alias(Unit unit) {
        String title = unit.id().title();
        if (unit.card().kind() == Kind.CHARACTER && title.startsWith(unit.card().name() + " (")) {
            return " (" + unit.card().name() + ")";
        }
        List<String> words = List.of(title.split("[^\\p{L}\\p{N}]+", -1));
        boolean evident =
                List.of(unit.id().name().split("-", -1)).forAll(part -> words.exists(word -> Names.same(word, part)));
        return evident ? "" : " (" + title + ")";
    }

    private Seq<String> fallen() {
        return List.of(Status.values())
                .remove(Status.STANDING)
                .flatMap(status -> {
                    Array<Unit> units = view.units().filter(unit -> unit.status() == status);
                    return Option.when(
                            !units.isEmpty(),
                            Words.title(status) + ": "
                                    + units.map(unit -> unit.id().name()
                                                    + unit.area()
                                                            .map(area -> " in " + area)
                                                            .getOrElse(""))
                                            .mkString(", "));
                })
                .append("");
    }

    private Seq<String> markers() {
        Array<Marker> markers = view.markers();
        Array<Area> areas = view.map().areas();
        return markers.map(Marker::kind)
                .distinct()
                .map(kind -> Words.title(kind) + ": "
                        + markers.filter(marker -> marker.kind().equals(kind))
                                .map(BoardText::marker)
                                .mkString("; "))
                .append("Marked areas: "
                        + areas.flatMap(Area::marks)
                                .distinct()
                                .map(mark ->
                                        mark + " " + view.map().marked(mark).mkString(" "))
                                .mkString("; "));
    }

    private Seq<String> underWay() {
        Seq<String> parts =
                Words.underWay(view).appendAll(view.action().toList().flatMap(BoardText::tally));
        return Option.when(!parts.isEmpty(), parts.mkString("Under way: ", " ", ""))
                .toList();
    }

    private static Seq<String> tally(Underway combat) {
        String hits = combat.stage() == Underway.Stage.RESULTS ? "Left to place: " : "Scored: ";
        return List.of(
                        Option.when(!combat.hits().isEmpty(), hits + combat.hits()),
                        Option.when(combat.shields() > 0, "Shields: " + combat.shields()),
                        Option.when(!combat.retaliation().isEmpty(), "Retaliation: " + combat.retaliation()),
                        Option.when(
                                !combat.dice().isEmpty(),
                                combat.dice()
                                        .map(die -> die.unit().name() + " " + die.pip())
                                        .mkString("On the table: ", ", ", "")))
                .flatMap(part -> part.map(words -> words + "."));
    }

    private static String marker(Marker marker) {
        return (marker.unit().map(unit -> unit.name() + " ").getOrElse("")
                        + marker.label()
                        + marker.area().map(area -> " in " + area).getOrElse(""))
                .strip();
    }

    private static String padded(String line, int width) {
        return line + " ".repeat(Math.max(0, width - line.length()));
    }

    private static String clipped(String text, int width) {
        return text.length() <= width ? text : text.substring(0, width);
    }
}
