package io.github.hasard.edward.internal.rules.field.orders;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.movement.Charges;
import io.github.hasard.edward.internal.rules.field.movement.Reach;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.game.Refusal;
import io.vavr.control.Option;

/** The rule that an order breaks. */
public final class OrderFaults {
    private OrderFaults() {}

    /** Why a side cannot give a unit any order now. */
    static Option<Refusal> ofUnit(Field field, Side side, UnitId id) {
        Body body = field.bodies().find(id);
        if (body == null || body.side() != side || !body.isOnField()) {
            return fault("no-such-unit", id.label() + " is not one of your units on the field.");
        }
        if (field.host(side).orderOf(body) != null) {
            return fault("already-ordered", id + " already have an order this turn.");
        }
        if (Charges.isRushing(field, body)) {
            return fault("rushing", id + " are rushing at the enemy, and take no orders.");
        }
        int left = Orders.left(field, side)[body.type().command()];
        int cost = Orders.cost(field, body);
        return left >= cost
                ? Option.none()
                : fault(
                        "no-orders-left",
                        "An order to " + id + " costs " + cost + ", and " + body.general() + " has " + left + " left.");
    }

    /** Why a side cannot give an order now. */
    public static Option<Refusal> of(Field field, Side side, Order order) {
        return ofUnit(field, side, order.unit()).orElse(() -> of(field, order));
    }

    /** Why a unit that is on the field cannot carry an order out, whoever gives it. */
    public static Option<Refusal> of(Field field, Order order) {
        Body body = field.bodies().get(order.unit());
        if (order instanceof Order.Retire retire) {
            return square(field, body, retire.to())
                    .orElse(() -> Orders.isBack(field, body, Grid.at(retire.to()))
                            ? Option.none()
                            : fault("not-back", "A unit retires to a row nearer its own baseline."));
        }
        if (order instanceof Order.Defend) {
            return Option.none();
        }
        if (field.bodies().isEngaged(body)) {
            return fault("engaged", body.id() + " are engaged, so they can only defend or retire.");
        }
        if (order instanceof Order.Go move) {
            return square(field, body, move.to());
        }
        if (order instanceof Order.Charge charge) {
            return enemy(field, body, charge.target())
                    .orElse(() -> charge(field, body, field.bodies().get(charge.target())));
        }
        if (order instanceof Order.Hold hold) {
            return body.type().shoots()
                    ? enemy(field, body, hold.target())
                    : fault("no-missiles", body.id() + " have nothing to shoot with.");
        }
        return order instanceof Order.Recover ? Option.none() : fault("illegal-move", "That is no order of this game.");
    }

    /** Why a unit that may hold its fire for an enemy could not shoot at him if nothing moved. */
    public static Option<Refusal> ofShot(Field field, Body body, Body target) {
        if (Shooting.canHit(field, body, target)) {
            return Option.none();
        }
        String label = target.id().label();
        int distance = Grid.distance(body.at(), target.at());
        int range = Shooting.range(field, body);
        if (distance > range) {
            return fault("no-shot", label + " is " + distance + " squares away; the range is " + range + ".");
        }
        return field.bodies().isEngaged(target)
                ? fault("no-shot", label + " is engaged, so nobody may shoot at it.")
                : fault(
                        "no-shot",
                        label + " is more than 45 degrees from the way that "
                                + body.id().label() + " faces.");
    }

    private static Option<Refusal> square(Field field, Body body, Square to) {
        if (!field.land().has(to)) {
            return fault("off-field", field.offField(to));
        }
        int at = Grid.at(to);
        if (Reach.of(field, body).canStopAt(at)) {
            return Option.none();
        }
        if (!field.bodies().isEmpty(at)) {
            return fault("occupied", "A square holds one unit, and " + to + " is taken.");
        }
        return field.bodies().touchesEnemyOf(body.side(), at)
                ? fault("beside-enemy", to + " is beside an enemy, where only a charge may go.")
                : fault(
                        "out-of-reach",
                        body.id() + " cannot reach " + to + " at speed " + Reach.speed(field, body, false) + ".");
    }

    private static Option<Refusal> enemy(Field field, Body body, UnitId id) {
        Body target = field.bodies().find(id);
        return target == null || target.side() == body.side() || !target.isOnField()
                ? fault("no-such-unit", id.label() + " is not an enemy on the field.")
                : Option.none();
    }

    private static Option<Refusal> charge(Field field, Body body, Body target) {
        if (!Charges.isFit(field, body)) {
            return fault(
                    "cannot-charge",
                    body.type().isEngine() ? "Engines cannot charge." : body.id() + " are too disordered to charge.");
        }
        if (!Charges.isAheadOrLevel(body, target)) {
            return fault("behind", target.id() + " are behind " + body.id() + ", who must turn first.");
        }
        return Reach.charging(field, body).beside(target) == Grid.NOWHERE
                ? fault(
                        "out-of-reach",
                        body.id() + " cannot reach a square beside " + target.id() + " at speed "
                                + Reach.speed(field, body, true) + ".")
                : Option.none();
    }

    private static Option<Refusal> fault(String code, String message) {
        return Option.some(new Refusal(code, message));
    }
}
