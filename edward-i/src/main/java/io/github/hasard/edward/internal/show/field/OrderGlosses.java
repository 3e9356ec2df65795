package io.github.hasard.edward.internal.show.field;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Distribution;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.field.Exchange;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.internal.rules.field.movement.Charges;
import io.github.hasard.edward.internal.rules.field.movement.Movement;
import io.github.hasard.edward.internal.rules.field.movement.Reach;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.Locale;

/** A few words on what a listed move would do. */
final class OrderGlosses {
    private static final ByClass<FieldSight, String> GLOSSES = ByClass.<FieldSight, String>none()
            .on(
                    Order.Charge.class,
                    (sight, order) -> odds(sight.oddsOfCharge(order.unit(), order.target(), false), true)
                            + schiltron(sight, order))
            .on(
                    Order.Hold.class,
                    (sight, order) -> odds(sight.oddsOfVolley(order.unit(), order.target(), false), false))
            .on(
                    Order.Defend.class,
                    (sight, order) -> sight.world().bodies().get(order.unit()).isFormed()
                            ? "form a schiltron: horse break on it, but arrows find it"
                            : "blows at its front are harder; it does not shoot")
            .on(Order.Recover.class, (sight, order) -> "shed a disorder, unless it is engaged by then")
            .on(
                    Order.class,
                    (sight, order) -> FieldForms.going(order)
                            .map(move -> going(sight.world(), move))
                            .getOrElse(""))
            .on(
                    FieldMove.Select.class,
                    (sight, select) ->
                            selected(sight.world(), sight.world().bodies().get(select.unit())))
            .on(FieldMove.Ride.class, (sight, ride) -> ride.unit().troops())
            .on(FieldMove.LineUp.class, (sight, all) -> "deploy this unit and all the rest in a usual line")
            .on(FieldMove.Done.class, (sight, done) -> "units with no order stay, and shoot if they can")
            .on(
                    BattleMove.ChooseCommand.class,
                    (sight, pick) -> sight.battle()
                            .army(pick.side())
                            .commands()
                            .get(pick.index())
                            .leader()
                            .name());

    private OrderGlosses() {}

    /** A move that names a unit of some other battle has no gloss. */
    static String of(FieldSight sight, Move move) {
        Body body = move instanceof Order order
                ? sight.world().bodies().find(order.unit())
                : move instanceof FieldMove.Select select
                        ? sight.world().bodies().find(select.unit())
                        : null;
        boolean stranger =
                (move instanceof Order || move instanceof FieldMove.Select) && (body == null || !body.isOnField());
        return stranger ? "" : GLOSSES.apply(sight, move).getOrElse("");
    }

    private static String selected(Field field, Body body) {
        Seq<Body> targets = Charges.targets(field, body);
        int cost = Orders.cost(field, body);
        return body.id().troops() + " at " + Grid.square(body.at())
                + (cost > 1 ? "; costs " + cost : "")
                + (targets.isEmpty()
                        ? ""
                        : targets.map(target -> target.id().label()).mkString("; can charge ", ", ", ""));
    }

    private static String going(Field field, Order.Go move) {
        if (!field.land().has(move.to())) {
            return "";
        }
        Body body = field.bodies().get(move.unit());
        int at = Grid.at(move.to());
        Ground ground = field.ground(move.to());
        Reach reach = Reach.of(field, body);
        boolean disorders = (reach.canStopAt(at) && reach.isRough(at) && Movement.mindsRough(field, body))
                || (field.bodies().isEngaged(body) && !body.type().isSkirmisher());
        return Array.<String>empty()
                .appendAll(Option.when(ground != Ground.OPEN, Names.words(ground)))
                .appendAll(Option.when(disorders, "disorders it"))
                .mkString("; ");
    }

    private static String schiltron(FieldSight sight, Order.Charge order) {
        Body target = sight.world().bodies().find(order.target());
        return target != null && target.isFormed()
                ? "; on a schiltron, " + odds(sight.oddsOfCharge(order.unit(), order.target(), true), true)
                : "";
    }

    /** The mean figures lost, and the chance of a disorder or worse. */
    private static String odds(Either<Refusal, Distribution<Exchange>> odds, boolean bothWays) {
        return odds.fold(
                refusal -> bothWays
                        ? ""
                        : "no shot as it stands: " + refusal.message().replaceFirst("\\.$", ""),
                known -> "kills " + toll(known.map(Exchange::target))
                        + (bothWays ? ", loses " + toll(known.map(Exchange::attacker)) : ""));
    }

    private static String toll(Distribution<Exchange.Toll> tolls) {
        double figures = tolls.outcomes()
                .map(toll -> toll.figures() * tolls.probabilityOf(toll::equals).doubleValue())
                .sum()
                .doubleValue();
        double shaken = tolls.probabilityOf(toll -> toll.disorder() > 0 || toll.removed())
                .doubleValue();
        return String.format(Locale.ROOT, "%.1f (%.0f%% shaken)", figures, 100 * shaken);
    }
}
