package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.battle.BattleMove;
import io.github.hasard.edward.field.FieldMove;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.setup.Entries;
import io.github.hasard.edward.internal.rules.field.setup.Shapes;
import io.github.hasard.edward.internal.rules.field.setup.UsualLine;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures.Trait;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.game.Move;
import io.vavr.collection.Seq;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;

/** The heuristic's choices outside the orders: the ground, the line of battle, and where generals ride. */
final class Marshal {
    private Marshal() {}

    /** A little chance breaks ties, so that no two fields are alike. */
    static Move choose(
            Field field, Side side, Seq<Move> moves, ToDoubleFunction<Weight> weights, RandomGenerator random) {
        ToDoubleFunction<Move> cost = cost(field, side, moves.head(), weights);
        Move best = moves.head();
        double least = Double.MAX_VALUE;
        for (Move move : moves.last() instanceof FieldMove.LineUp ? moves.init() : moves) {
            double each = cost.applyAsDouble(move) + (move instanceof FieldMove.Lay ? 3 : 0.5) * random.nextDouble();
            if (each < least) {
                best = move;
                least = each;
            }
        }
        return best;
    }

    private static ToDoubleFunction<Move> cost(Field field, Side side, Move first, ToDoubleFunction<Weight> weights) {
        double middle = (field.columns() + 1) / 2.0;
        if (first instanceof FieldMove.Lay lay) {
            return ground(field, side, lay.ground(), middle);
        }
        if (first instanceof FieldMove.Deploy deploy) {
            Body body = field.bodies().get(deploy.unit());
            ToDoubleFunction<Square> misfit = field.turn() == 0
                    ? UsualLine.misfit(field, body)
                    : square -> arrival(field, body, middle, Grid.at(square));
            return move -> misfit.applyAsDouble(((FieldMove.Deploy) move).square());
        }
        if (first instanceof FieldMove.Ride) {
            return move -> escort(
                    field, field.bodies().get(((FieldMove.Ride) move).unit()), weights.applyAsDouble(Weight.AFOOT));
        }
        if (first instanceof FieldMove.Mark) {
            return move -> Math.abs(((FieldMove.Mark) move).square().column() - middle);
        }
        return move -> move instanceof BattleMove.ChooseCommand pick
                ? -field.battle().army(side).commands().get(pick.index()).stands()
                : 0;
    }

    /** Good ground goes before its own line. Bad ground goes before the enemy's, or out of the way of its own horse. */
    private static ToDoubleFunction<Move> ground(Field field, Side side, Ground ground, double middle) {
        int traits = field.figures().traits().of(ground);
        boolean good = (traits & (Trait.HIGH.bit() | Trait.STRONG.bit())) != 0;
        boolean inTheWay = !good
                && traits != 0
                && horse(field, side) > horse(field, side.enemy())
                && !field.battle()
                        .terrain()
                        .exists(terrain -> terrain.placedBy() == side && Shapes.groundOf(terrain) == ground);
        double depth = good ? field.middleDepth() : field.rows() + 1 - field.middleDepth();
        return move -> {
            var lay = (FieldMove.Lay) move;
            double aside = Math.abs((lay.from().column() + lay.to().column()) / 2.0 - middle);
            // A stream that bends runs along the row where it starts; a patch counts by its forward edge.
            int from = field.row(side, lay.from().row());
            double off = Math.abs((ground == Ground.STREAM
                            ? from
                            : Math.max(from, field.row(side, lay.to().row())))
                    - depth);
            return inTheWay ? -2 * aside : aside + 4 * off;
        };
    }

    private static double horse(Field field, Side side) {
        return field.bodies()
                .of(side)
                .filter(body -> body.type().isMounted())
                .map(Appraisal::worth)
                .sum()
                .doubleValue();
    }

    /** An ambush comes on near the enemy, and a late command near the middle and together. */
    private static double arrival(Field field, Body body, double middle, int at) {
        double cost = field.land().is(at, Trait.TREACHEROUS) ? 3 : 0;
        Body enemy = field.bodies().nearest(body.side().enemy(), at, each -> true);
        if (enemy != null && Entries.entry(body) != Entry.BASELINE) {
            return cost + Grid.distance(at, enemy.at());
        }
        Body friend = field.bodies()
                .nearest(
                        body.side(),
                        at,
                        each -> each.type().command() == body.type().command());
        return cost + Math.abs(Grid.column(at) - middle) / 2 + (friend == null ? 0 : Grid.distance(at, friend.at()));
    }

    /** A general rides where most of his command is near, with a unit that is unlikely to rout. */
    private static double escort(Field field, Body body, double afoot) {
        double spread = field.bodies()
                .of(body.side())
                .filter(other -> other.isOnField()
                        && other.type().command() == body.type().command())
                .map(other -> Grid.distance(other.at(), body.at()))
                .average()
                .getOrElse(0.0);
        return 2 * spread
                + field.figures().pass().of(body.type().morale())
                - body.type().armour() / 2.0
                + (body.type().isMounted() ? afoot : 0)
                - body.figures() / 8.0
                + (body.isFrenzied() || body.type().isSkirmisher() ? 4 : 0);
    }
}
