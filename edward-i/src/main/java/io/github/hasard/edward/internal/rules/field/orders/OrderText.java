package io.github.hasard.edward.internal.rules.field.orders;

import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.FieldUnit;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Grid;
import io.vavr.control.Option;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Orders as people type them: in any case, and with the facing left out if it stays as it is. */
public final class OrderText {
    private static final Pattern TO_A_SQUARE = Pattern.compile(
            "(move|retire) (\\w+) (?:to )?(\\d{1,4}) ?[, ] ?(\\d{1,4})(?: (?:facing )?(north|east|south|west|n|e|s|w))?");
    private static final Pattern AT_AN_ENEMY = Pattern.compile("(charge|hold) (\\w+) (\\w+)");
    private static final Pattern ALONE = Pattern.compile("(order|defend|recover) (\\w+)");
    private static final Pattern LABEL = Pattern.compile("[eo](0|[1-9]\\d{0,8})");

    private OrderText() {}

    /** The order or selection, legal or not, that a text spells. */
    public static Option<FieldMove> read(Field field, String typed) {
        String text = typed.toLowerCase(Locale.ROOT).replaceAll("\\h+", " ").strip();
        Matcher going = TO_A_SQUARE.matcher(text);
        if (going.matches()) {
            return unit(field, going.group(2)).map(unit -> going(field, unit, going));
        }
        Matcher aimed = AT_AN_ENEMY.matcher(text);
        if (aimed.matches()) {
            return unit(field, aimed.group(2))
                    .flatMap(unit -> unit(field, aimed.group(3))
                            .map(target -> aimed.group(1).equals("charge")
                                    ? new Order.Charge(unit, target)
                                    : new Order.Hold(unit, target)));
        }
        Matcher alone = ALONE.matcher(text);
        return !alone.matches()
                ? Option.none()
                : unit(field, alone.group(2)).map(unit -> switch (alone.group(1)) {
                    case "defend" -> new Order.Defend(unit);
                    case "recover" -> new Order.Recover(unit);
                    default -> new FieldMove.Select(unit);
                });
    }

    /** A label that no unit bears still gives an id, so that the order is refused for its unit and not its form. */
    private static Option<UnitId> unit(Field field, String label) {
        return field.unit(label)
                .map(FieldUnit::id)
                .orElse(() -> Option.when(
                        LABEL.matcher(label).matches(),
                        () -> new UnitId(
                                label.startsWith("e") ? Side.EDWARD : Side.OPPONENT,
                                Integer.parseInt(label.substring(1)),
                                "")));
    }

    private static Order going(Field field, UnitId unit, Matcher words) {
        var to = new Square(Integer.parseInt(words.group(3)), Integer.parseInt(words.group(4)));
        Facing facing = Option.of(words.group(5))
                .flatMap(typed -> Grid.FACINGS.find(way -> Names.of(way).startsWith(typed)))
                .orElse(() -> field.unit(unit.label()).map(FieldUnit::facing))
                .getOrElse(Facing.forward(unit.side()));
        return words.group(1).equals("move") ? new Order.Go(unit, to, facing) : new Order.Retire(unit, to, facing);
    }
}
