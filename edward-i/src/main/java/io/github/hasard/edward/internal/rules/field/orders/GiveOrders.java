package io.github.hasard.edward.internal.rules.field.orders;

import io.github.hasard.data.Form;
import io.github.hasard.data.Names;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.rules.field.movement.Charges;
import io.github.hasard.edward.internal.rules.field.movement.Reach;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldWords;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Template;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A side writes its orders, one at a time, until it is done. It picks a unit and then that unit's order, or gives a
 * whole order at once. One step serves both, since the other side sees the agenda.
 */
public record GiveOrders(Side side) implements Ask<Field> {
    public static final Declaration<Integer> CHOOSING = Declaration.of("orders", Integer.class)
            .field("left", left -> left, Form.whole("orders, in all the side's commands"));
    public static final Declaration<UnitId> ORDERING =
            Declaration.of("order", UnitId.class).field("unit", unit -> unit, FieldWords.UNIT);

    private static final FieldMove DONE = new FieldMove.Done();

    @Override
    public Seat seat(Field field) {
        return side.seat();
    }

    @Override
    public String prompt(Field field) {
        Body body = selected(field);
        return body == null
                ? "Give a secret order, or pick a unit to list its orders"
                : "Give a secret order to " + body.id();
    }

    @Override
    public Description question(Field field) {
        Body body = selected(field);
        int[] left = Orders.left(field, side);
        return body != null
                ? ORDERING.describe(body.id())
                : CHOOSING.describe(field.generals()
                        .filter(general -> general.id().side() == side)
                        .foldLeft(0, (sum, general) -> sum + left[general.index()]));
    }

    @Override
    public Seq<? extends Move> moves(Field field) {
        Body body = selected(field);
        if (body != null) {
            return Orders.menu(field, body);
        }
        var awaiting = Orders.awaiting(field, side);
        return Array.tabulate(
                awaiting.size() + 1,
                i -> i < awaiting.size() ? new FieldMove.Select(awaiting.get(i).id()) : DONE);
    }

    @Override
    public boolean dependsOnSecrets() {
        return true;
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Option<Move> read(Field field, String text) {
        return Names.same(text, DONE.text()) ? Option.some(DONE) : Option.narrow(OrderText.read(field, text));
    }

    /** A side that has picked a unit may still order another, or be done. */
    @Override
    public Option<Refusal> refusal(Field field, Move move) {
        if (move instanceof Order order) {
            return OrderFaults.of(field, side, order);
        }
        if (move instanceof FieldMove.Select select) {
            return OrderFaults.ofUnit(field, side, select.unit())
                    .orElse(Option.some(
                            new Refusal("illegal-move", "A unit is already picked. Give a whole order, to any unit.")));
        }
        return move instanceof FieldMove.Done
                ? Option.none()
                : Option.some(new Refusal("illegal-move", Names.quote(move.text()) + " is not an order."));
    }

    @Override
    public Seq<Template> templates(Field field) {
        Body picked = selected(field);
        return (picked == null ? Array.ofAll(Orders.awaiting(field, side)) : Array.of(picked))
                .flatMap(body -> templates(field, body));
    }

    private static Seq<Template> templates(Field field, Body body) {
        String label = body.id().label();
        Seq<Integer> squares = Array.ofAll(Reach.of(field, body).stops());
        boolean free = !field.bodies().isEngaged(body);
        Seq<Body> enemies = field.bodies().of(body.side().enemy()).filter(Body::isOnField);
        return Array.of(
                        going("move", label, squares.filter(at -> free)),
                        going("retire", label, squares.filter(at -> Orders.isBack(field, body, at))),
                        aimed("charge", label, Charges.targets(field, body)),
                        aimed(
                                "hold",
                                label,
                                enemies.filter(enemy -> free && body.type().shoots())),
                        template("defend", label, Array.empty()))
                .appendAll(Option.when(free, () -> template("recover", label, Array.empty())))
                .filter(template ->
                        template.blanks().forAll(blank -> !blank.values().isEmpty()));
    }

    private static Template going(String kind, String label, Seq<Integer> squares) {
        return template(
                kind,
                label,
                Array.of(
                        Template.Blank.words(
                                "to", squares.map(at -> Grid.square(at).toString())),
                        Template.Blank.words("facing", Grid.FACINGS.map(Names::of))));
    }

    private static Template aimed(String kind, String label, Seq<Body> targets) {
        return template(
                kind,
                label,
                Array.of(Template.Blank.words(
                        "target", targets.map(target -> target.id().label()))));
    }

    private static Template template(String kind, String label, Seq<Template.Blank> blanks) {
        String pattern = kind + " " + label
                + blanks.map(blank -> " {" + blank.name() + "}").mkString();
        return new Template(kind, pattern, Array.of(label), blanks);
    }

    @Override
    public Field resume(Field field, Move move, Flow<Field> flow) {
        Host host = field.host(side);
        if (move instanceof Order order) {
            flow.emit(new FieldEvent.OrderGiven(order));
            flow.then(this);
            return Orders.give(field, order);
        }
        if (move instanceof FieldMove.Select select) {
            flow.then(this);
            return field.with(
                    side,
                    host.withOrders(
                            host.orders(), field.bodies().get(select.unit()).index()));
        }
        return field.with(side, host.withOrders(host.orders(), Host.NOBODY));
    }

    private @Nullable Body selected(Field field) {
        int index = field.host(side).selected();
        return index == Host.NOBODY ? null : field.body(index);
    }
}
