package io.github.hasard.edward.internal.bot.field;

import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.internal.rules.field.fighting.CloseCombat;
import io.github.hasard.edward.internal.rules.field.fighting.Shooting;
import io.github.hasard.edward.internal.rules.field.movement.Charges;
import io.github.hasard.edward.internal.rules.field.movement.Movement;
import io.github.hasard.edward.internal.rules.field.movement.Reach;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Land;
import io.vavr.collection.List;
import java.util.ArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One unit's choices for a turn, each weighed by what it could do from a square and what could be done to it there. */
final class Outlook {
    /** An order, and how much better it is than none. */
    record Choice(Order order, double gain, int square) {}

    private final Field field;
    private final Appraisal appraisal;
    private final Temper temper;
    private final Body body;
    private final Body[] enemies;

    /** What it would be worth to fight each enemy: by shooting for archers, and otherwise by a charge. */
    private final double[] prizes;

    private final ArrayList<Choice> choices = new ArrayList<>();
    private final List<Body> targets;
    private final @Nullable Reach charging;
    private final double danger;
    private double idle;

    Outlook(Field field, Appraisal appraisal, Temper temper, Body body, Body[] enemies) {
        this.field = field;
        this.appraisal = appraisal;
        this.temper = temper;
        this.body = body;
        this.enemies = enemies;
        prizes = new double[enemies.length];
        for (int i = 0; i < enemies.length; i++) {
            prizes[i] =
                    isArchers() ? temper.of(Weight.VOLLEYS) * appraisal.volley(body, enemies[i]) : prize(enemies[i]);
        }
        targets = Charges.targets(field, body);
        charging = targets.isEmpty() ? null : Reach.charging(field, body);
        danger = threat(body);
        Body foe = CloseCombat.target(field, body);
        if (foe == null) {
            weighFree();
        } else {
            weighEngaged(foe);
        }
    }

    Body body() {
        return body;
    }

    private boolean isArchers() {
        return body.type().missile().archers();
    }

    private double prize(Body enemy) {
        boolean pinned = field.bodies().isEngaged(enemy);
        int flank = Grid.neighbour(enemy.at(), (enemy.facing().ordinal() + 1) % 4);
        return pinned && field.land().has(flank)
                ? appraisal.guessed(body, flank, enemy, true)
                : appraisal.frontal(body, enemy);
    }

    /** The best order, given the squares and the enemies that earlier orders have claimed; none if no order helps. */
    @Nullable
    Choice best(boolean[] claimed) {
        Choice best = null;
        for (Choice choice : choices) {
            if (!claimed[choice.square()] && choice.gain() > (best == null ? 0 : best.gain())) {
                best = choice;
            }
        }
        for (Body target : targets) {
            Choice charge = charge(target, claimed);
            if (charge != null && charge.gain() > (best == null ? 0 : best.gain())) {
                best = charge;
            }
        }
        return best;
    }

    private @Nullable Choice charge(Body target, boolean[] claimed) {
        Reach reach = Objects.requireNonNull(charging);
        int from = reach.beside(target);
        for (int way = 0; way < 4 && claimed[from]; way++) {
            int other = Grid.neighbour(target.at(), way);
            from = reach.canStopAt(other) && !claimed[other] ? other : from;
        }
        if (claimed[from]) {
            return null;
        }
        Body charger =
                reach.isRough(from) && Movement.mindsRough(field, body) ? body.withDisorder(body.disorder() + 1) : body;
        boolean outnumbered = claimed[target.at()] || field.bodies().isEngaged(target);
        double value = appraisal.guessed(charger, from, target, outnumbered)
                - (charger.disorder() > body.disorder() ? appraisal.disorder(body, body.disorder()) : 0)
                + temper.of(Weight.DASH) * Appraisal.worth(body)
                - temper.of(Weight.EXPOSURE) * danger;
        return new Choice(new Order.Charge(body.id(), target.id()), value - idle, from);
    }

    private void weighEngaged(Body foe) {
        double round = appraisal.round(body, foe, true);
        add(
                new Order.Defend(body.id()),
                appraisal.round(body.marked(Body.DEFENDING), foe, true)
                        - round
                        + danger
                        - threat(body.marked(Body.DEFENDING)),
                Grid.NOWHERE);
        boolean free = body.type().isSkirmisher() || body.disorder() + 1 >= field.get(Figure.ROUT_AT);
        double saved = -temper.of(Weight.FLIGHT) * round - (free ? 0 : appraisal.disorder(body, body.disorder()));
        Reach reach = Reach.of(field, body);
        for (int i = 1; i < reach.count() && saved > 0; i++) {
            int at = reach.square(i);
            if (reach.canStopAt(at) && Orders.isBack(field, body, at)) {
                Facing facing = Grid.towards(at, foe.at());
                add(
                        new Order.Retire(body.id(), Grid.square(at), facing),
                        saved - threat(body.placed(at, facing)) + 0.1 * reach.cost(at),
                        at);
            }
        }
    }

    private void weighFree() {
        double here = standing(body);
        double shot = shot(body);
        Body quarry = Charges.unbidden(field, body);
        idle = quarry == null ? here + shot - danger : appraisal.frontal(body, quarry);
        add(new Order.Defend(body.id()), here - threat(body.marked(Body.DEFENDING)) - idle, Grid.NOWHERE);
        if (body.disorder() > 0) {
            double relief = temper.of(Weight.REST) * appraisal.disorder(body, body.disorder() - 1);
            add(new Order.Recover(body.id()), here + relief - danger - idle, Grid.NOWHERE);
        }
        for (Body enemy : enemies) {
            if (body.type().shoots() && Shooting.canHit(field, body, enemy)) {
                add(
                        new Order.Hold(body.id(), enemy.id()),
                        here + appraisal.volley(body, enemy) - danger - idle,
                        Grid.NOWHERE);
            }
        }
        Reach reach = Reach.of(field, body);
        for (int i = 0; i < reach.count(); i++) {
            int at = reach.square(i);
            if (reach.canStopAt(at)) {
                weighGoing(reach, at);
            }
        }
    }

    private void weighGoing(Reach reach, int at) {
        Body moved = body.placed(at, facing(at));
        if (at == body.at() && moved.facing() == body.facing()) {
            return;
        }
        double toll = 0;
        if (reach.isRough(at) && Movement.mindsRough(field, body) && body.disorder() + 1 < field.get(Figure.ROUT_AT)) {
            toll = temper.of(Weight.ROUGH) * appraisal.disorder(body, body.disorder());
            moved = moved.withDisorder(body.disorder() + 1);
        }
        double value = standing(moved) + shot(moved.marked(at == body.at() ? 0 : Body.MOVED)) - toll - idle;
        // Only a unit that retires is gone before this turn's charges.
        if (Orders.isBack(field, body, at)) {
            add(new Order.Retire(body.id(), Grid.square(at), moved.facing()), value - threat(moved), at);
        } else {
            add(new Order.Go(body.id(), Grid.square(at), moved.facing()), value - danger, at);
        }
    }

    /** Towards the nearest enemy; but straight on while he is far off and ahead. */
    private Facing facing(int at) {
        Body nearest = null;
        for (Body enemy : enemies) {
            nearest = nearest == null || Grid.distance(at, enemy.at()) < Grid.distance(at, nearest.at())
                    ? enemy
                    : nearest;
        }
        Facing forward = Facing.forward(body.side());
        return nearest == null || (Grid.ahead(at, forward, nearest.at()) > 1 && !isArchers())
                ? forward
                : Grid.towards(at, nearest.at());
    }

    private void add(Order order, double gain, int square) {
        if (gain > 0) {
            choices.add(new Choice(order, gain, square));
        }
    }

    /** This turn's volley, at the nearest enemy that it covers. */
    private double shot(Body from) {
        Body nearest = null;
        for (int i = 0; i < enemies.length && body.type().shoots(); i++) {
            Body enemy = enemies[i];
            if ((nearest == null || Grid.distance(from.at(), enemy.at()) < Grid.distance(from.at(), nearest.at()))
                    && Shooting.canHit(field, from, enemy)) {
                nearest = enemy;
            }
        }
        return nearest == null ? 0 : appraisal.volley(from, nearest);
    }

    /** What it is worth to end the turn so. */
    private double standing(Body placed) {
        double worth = Appraisal.worth(body);
        int reach =
                isArchers() ? Shooting.range(field, body) : body.type().speed() + field.get(Figure.CHARGE_SPEED) + 1;
        double chance = enemies.length == 0 ? 0 : -Double.MAX_VALUE;
        double arrows = 0;
        for (int i = 0; i < enemies.length; i++) {
            Body enemy = enemies[i];
            int distance = Grid.distance(placed.at(), enemy.at());
            double turns = Math.max(0, distance - reach) / (double) body.type().speed();
            chance = Math.max(
                    chance,
                    temper.of(Weight.HOPE) * Math.max(0, prizes[i]) / (1 + turns)
                            - worth
                                    * (temper.of(Weight.HASTE) * Math.max(0, distance - reach)
                                            + temper.of(Weight.PRESS) * distance));
            if (enemy.type().missile().archers()
                    && Shooting.covers(enemy.at(), enemy.facing(), Shooting.range(field, enemy), placed.at())
                    && !field.bodies().isEngaged(enemy)) {
                arrows = Math.max(arrows, appraisal.volley(enemy, placed));
            }
        }
        double threat = threat(placed);
        if (threat > 0 && placed.isFormed()) {
            threat = Math.min(threat, threat(placed.marked(Body.DEFENDING)));
        }
        return chance
                - temper.of(Weight.CAUTION) * threat
                - temper.of(Weight.SHELTER) * arrows
                + worth * footing(placed.at());
    }

    /** The ground, the general's reach, the camp, and not being out in front alone. */
    private double footing(int at) {
        Land land = field.land();
        General general = field.generalOf(body);
        double value = temper.of(Weight.GROUND)
                * ((land.is(at, FieldFigures.Trait.STRONG) ? 2 : land.is(at, FieldFigures.Trait.HIGH) ? 1 : 0)
                        - (land.is(at, FieldFigures.Trait.TREACHEROUS) ? 2 : 0));
        if (general.escort() != body.index()) {
            value -= temper.of(Weight.LEASH)
                    * Math.max(0, Grid.distance(at, field.body(general.escort()).at()) - field.get(Figure.RADIUS) + 2);
        }
        value += field.depth(body.side(), at) >= field.middleDepth()
                ? temper.of(Weight.HOLDING)
                : -temper.of(Weight.MIDDLE) * (field.middleDepth() - field.depth(body.side(), at));
        value -= temper.of(Weight.LINE) * Math.max(0, field.depth(body.side(), at) - temper.front());
        return value
                + (at == field.host(body.side().enemy()).camp()
                        ? field.get(Figure.CAMP_COST) / Appraisal.worth(body)
                        : 0);
    }

    /** What the worst charge that could reach a unit would cost it. */
    private double threat(Body placed) {
        double worst = 0;
        for (Body enemy : enemies) {
            int reach = enemy.type().speed() + field.get(Figure.CHARGE_SPEED) + 1;
            if (Grid.distance(enemy.at(), placed.at()) <= reach
                    && Charges.isFit(field, enemy)
                    && Charges.isAheadOrLevel(enemy, placed)
                    && !field.bodies().isEngaged(enemy)) {
                int from = Grid.front(placed.at(), Grid.towards(placed.at(), enemy.at()));
                worst = Math.max(worst, appraisal.charge(enemy, from, placed, false));
            }
        }
        return temper.of(Weight.FEAR) * worst;
    }
}
