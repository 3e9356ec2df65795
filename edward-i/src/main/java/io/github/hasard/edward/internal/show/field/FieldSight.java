package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Distribution;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.battle.EntryPoint;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.Exchange;
import io.github.hasard.edward.field.FieldView;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.UnitId;
import io.github.hasard.edward.internal.rules.field.fighting.Attack;
import io.github.hasard.edward.internal.rules.field.fighting.FightOdds;
import io.github.hasard.edward.internal.rules.field.morale.MoraleTest;
import io.github.hasard.edward.internal.rules.field.orders.GiveOrders;
import io.github.hasard.edward.internal.rules.field.orders.OrderFaults;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.scene.Scene;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/**
 * One seat's view of the field, or the spectator's.
 *
 * @param world without the secrets of any side but the seat's own
 */
public record FieldSight(Seat seat, Field world, Agenda<Field> agenda) implements FieldView {
    public static FieldSight of(Position<Field> position, Seat seat) {
        Field field = position.world();
        for (Side side : Side.values()) {
            field = side.seat().equals(seat) ? field : field.hiding(side);
        }
        return new FieldSight(seat, field, position.agenda());
    }

    /** A position that agrees with this view, with what the seat does not know drawn at random. */
    public Position<Field> imagine(RandomGenerator random) {
        Field field = world;
        for (Side side : Side.values()) {
            if (side.seat().equals(seat)) {
                continue;
            }
            if (!field.host(side).entryShown()) {
                EntryPoint[] points = EntryPoint.values();
                field = field.with(
                        side, field.host(side).withEntry(Option.some(points[random.nextInt(points.length)]), false));
            }
            if (agenda.top() instanceof GiveOrders writing && side.compareTo(writing.side()) <= 0) {
                field = Orders.imagine(field, side, random);
            }
        }
        return Position.of(field, agenda);
    }

    /** The volley or blow whose dice are awaited. */
    Option<Attack> attack() {
        return agenda.top() instanceof Attack attack ? Option.some(attack) : Option.none();
    }

    /** The test whose die is awaited. */
    Option<MoraleTest> test() {
        return agenda.top() instanceof MoraleTest test ? Option.some(test) : Option.none();
    }

    /** What a general has left to spend, if this seat is writing his orders. */
    Option<Integer> ordersLeft(General general) {
        Side side = general.id().side();
        return Option.when(
                world.phase() == Phase.ORDERS && side.seat().equals(seat),
                () -> Orders.left(world, side)[general.index()]);
    }

    @Override
    public Battle battle() {
        return world.battle();
    }

    @Override
    public Option<Battlefield> field() {
        return Option.some(world);
    }

    @Override
    public Either<Refusal, Distribution<Exchange>> oddsOfCharge(UnitId unit, UnitId target, boolean defending) {
        Option<Refusal> fault = fault(new Order.Charge(unit, target));
        return fault.isDefined()
                ? Either.left(fault.get())
                : Either.right(FightOdds.ofCharge(
                        world, world.bodies().get(unit), world.bodies().get(target), defending));
    }

    @Override
    public Either<Refusal, Distribution<Exchange>> oddsOfVolley(UnitId unit, UnitId target, boolean defending) {
        Option<Refusal> fault = fault(new Order.Hold(unit, target))
                .orElse(() -> OrderFaults.ofShot(
                        world, world.bodies().get(unit), world.bodies().get(target)));
        return fault.isDefined()
                ? Either.left(fault.get())
                : Either.right(FightOdds.ofVolley(
                        world, world.bodies().get(unit), world.bodies().get(target), defending));
    }

    private Option<Refusal> fault(Order order) {
        Body body = world.bodies().find(order.unit());
        return body == null || !body.isOnField() ? Option.some(absent(order.unit())) : OrderFaults.of(world, order);
    }

    static Refusal absent(UnitId unit) {
        return new Refusal("no-such-unit", unit.label() + " is not on the field.");
    }

    @Override
    public String board() {
        return FieldText.of(this);
    }

    @Override
    public Scene scene() {
        return FieldPicture.draw(bareScene(), this);
    }

    @Override
    public Scene bareScene() {
        return FieldScene.of(this);
    }

    @Override
    public String explain(Move move) {
        return OrderGlosses.of(this, move);
    }

    @Override
    public Json toJson() {
        return FieldForms.VIEW.write(this);
    }
}
