package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.edward.internal.world.field.Profile;
import io.github.hasard.edward.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** The field and both armies, for a terminal. */
final class FieldText {
    private static final String ARROWS = "^>v<";

    private FieldText() {}

    static String of(FieldSight sight) {
        Field field = sight.world();
        Seq<String> card = field.battle()
                .card()
                .toList()
                .map(drawn -> Prose.capital(Words.card(drawn)) + ": "
                        + UnitWords.conditions(field).mkString(" "));
        Seq<String> grounds = field.land()
                .squares()
                .map(field::ground)
                .distinct()
                .sorted()
                .filter(ground -> !UnitWords.ground(field, ground).isEmpty())
                .map(ground -> Names.words(ground) + ": " + UnitWords.ground(field, ground));
        return List.of("The battle in " + field.battle().region() + ". " + UnitWords.caption(field) + ".")
                .appendAll(card)
                .append("")
                .appendAll(grid(field))
                .append(grounds.prepend("^ > v <: facing; !: disorder; |: the middle ground")
                        .mkString("   ", "; ", ""))
                .appendAll(army(sight, Side.OPPONENT))
                .appendAll(army(sight, Side.EDWARD))
                .flatMap(line -> Prose.wrapped(line, 8))
                .mkString("\n");
    }

    private static Seq<String> grid(Field field) {
        int width = field.columns() < 20 ? 5 : 4;
        Seq<Integer> columns = Array.rangeClosed(1, field.columns());
        String head = columns.map(column -> cell(" " + column, width))
                .mkString("   ", "", "")
                .stripTrailing();
        return Array.rangeClosedBy(field.rows(), 1, -1)
                .map(row -> columns.map(column -> cell(square(field, Grid.at(column, row)), width))
                        .mkString(String.format(Locale.ROOT, "%2d%s", row, field.isMiddle(row) ? "|" : " "), "", "")
                        .stripTrailing())
                .prepend(head)
                .append(head);
    }

    private static String square(Field field, int at) {
        Body body = field.bodies().on(at);
        if (body != null) {
            return body.id().label() + ARROWS.charAt(body.facing().ordinal()) + (body.disorder() > 0 ? "!" : "");
        }
        if (field.edward().camp() == at || field.opponent().camp() == at) {
            return "camp";
        }
        if (field.generals().exists(general -> general.marker() == at && general.due() > field.turn())) {
            return "mark";
        }
        Ground ground = field.land().ground(at);
        return switch (ground) {
            case OPEN -> " .";
            case STREAM -> "~~~~~";
            case BRIDGE -> "]  [";
            case POTHOLES -> "pits";
            case RIDGE -> "ridg";
            case STEEP -> "RIDG";
            case DITCH -> "dtch";
            case HEDGE -> "hedg";
            case ROAD, HILL, WOOD, BOG -> Names.words(ground);
        };
    }

    private static String cell(String text, int width) {
        return (text + " ".repeat(width)).substring(0, width);
    }

    private static Seq<String> army(FieldSight sight, Side side) {
        Field field = sight.world();
        Host host = field.host(side);
        String head = Prose.capital(side) + ": " + field.loss(side) + "% lost (breaks at "
                + field.get(Figure.BREAK_PERCENT)
                + "%), supply " + host.supply() + ", " + Prose.count(host.blessings(), "blessing")
                + field.battle()
                        .army(side)
                        .relics()
                        .map(relic -> ", " + relic.name())
                        .mkString()
                + host.entry()
                        .map(point -> ", hobilars' entry: " + Names.words(point))
                        .getOrElse("");
        return List.of("", head)
                .appendAll(field.generals()
                        .filter(general -> general.id().side() == side)
                        .flatMap(general -> field.bodies()
                                .of(side)
                                .filter(body -> body.type().command() == general.index())
                                .map(body -> unit(field, body))
                                .prepend(
                                        " " + Prose.capital(general.id()) + ": " + UnitWords.general(sight, general))));
    }

    private static String unit(Field field, Body body) {
        Profile type = body.type();
        if (body.is(Body.GONE)) {
            return String.format(
                    Locale.ROOT, "  %-3s %-19s %s", body.id().label(), body.id().troops(), Names.words(body.status()));
        }
        Seq<String> arms = Array.of(FieldFigures.Arm.values())
                .filter(type::has)
                .map(Names::of)
                .prependAll(Option.when(type.shoots(), "range " + Shooting.range(field, body)));
        Option<String> order = Option.of(field.host(body.side()).orderOf(body))
                .map(given -> "[" + given.text().replace(" " + body.id().label(), "") + "]");
        return String.format(
                        Locale.ROOT,
                        "  %-3s %-19s %-5s %2d/%-2d armour %-2d speed %d %-7s %s",
                        body.id().label(),
                        body.id().troops(),
                        body.square().map(Square::toString).getOrElse(""),
                        body.figures(),
                        type.fullFigures(),
                        type.armour(),
                        type.speed(),
                        Names.words(type.morale()),
                        arms.appendAll(UnitWords.state(field, body))
                                .appendAll(order)
                                .mkString(", "))
                .stripTrailing();
    }
}
