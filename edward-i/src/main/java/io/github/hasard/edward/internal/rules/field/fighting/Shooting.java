package io.github.hasard.edward.internal.rules.field.fighting;

import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Modifier.Reason;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.house.FieldRule;
import io.github.hasard.edward.internal.rules.field.morale.Routs;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.edward.internal.world.field.Profile;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import org.jspecify.annotations.Nullable;

/** Every missile unit that can shoots, at the target that it was told to prefer or else the nearest. */
public record Shooting() implements Step<Field> {
    public static int range(Field field, Body body) {
        int range = body.type().missile().range();
        return field.weather() == Weather.STORM ? Math.min(range, field.get(Figure.STORM_RANGE)) : range;
    }

    /** Whether a square is in range, and at least as far ahead as aside. */
    public static boolean covers(int from, Facing facing, int range, int at) {
        int distance = Grid.distance(from, at);
        return distance <= range && 2 * Grid.ahead(from, facing, at) >= distance;
    }

    public static boolean canHit(Field field, Body body, Body target) {
        return target.isOnField()
                && covers(body.at(), body.facing(), range(field, body), target.at())
                && !field.bodies().isEngaged(target);
    }

    public static int dice(Field field, Body body) {
        int dice = Attack.stands(field, body) * (body.type().isEngine() ? field.get(Figure.HEAVY_DICE) : 1);
        if (body.type().missile().archers()) {
            dice = field.supply(body.side()) > 0 ? 2 * dice : Attack.half(dice);
        }
        return body.disorder() > 0 || field.weather() == Weather.STORM ? Attack.half(dice) : dice;
    }

    /** The lowest face that hits. */
    public static int needs(Field field, Body body, Body target, Modifiers modifiers) {
        Profile type = target.type();
        modifiers.add(Reason.AIM, body.type().missile().aim());
        modifiers.addIf(
                Reason.MOVED, body.is(Body.MOVED) && body.type().missile().archers());
        modifiers.addIf(
                Reason.SHELTER,
                type.isSkirmisher()
                        || type.has(FieldFigures.Arm.PAVISE)
                        || field.land().is(target.at(), FieldFigures.Trait.COVER));
        modifiers.addIf(Reason.PACKED, target.isSchiltron());
        if (field.terms().hooks().hears(FieldRule.Volley.class)) {
            modifiers.add(Reason.HOUSE_RULE, field.terms().hooks().sum(field, new FieldRule.Volley(body, target)));
        }
        return Attack.needs(target, modifiers);
    }

    /** Queues a volley, and spends its supply. */
    static Field shoot(Field field, Body body, Body target, Flow<Field> flow) {
        Host host = field.host(body.side());
        boolean supplied = body.type().missile().archers() && host.supply() > 0;
        var modifiers = Modifiers.listed(field);
        int needs = needs(field, body, target, modifiers);
        var manner = supplied ? Attack.Manner.FULL_VOLLEY : Attack.Manner.SHOT;
        flow.then(new Attack(manner, body.index(), target.index(), dice(field, body), needs, modifiers.list()));
        return supplied ? field.with(body.side(), host.withStock(host.supply() - 1, host.blessings())) : field;
    }

    @Override
    public Field run(Field before, Flow<Field> flow) {
        Field field = before.in(Phase.SHOOTING);
        boolean any = false;
        for (int i = 0; i < before.bodies().size(); i++) {
            Body body = before.body(i);
            Body target = isReady(before, body) ? target(before, body) : null;
            if (target != null) {
                field = shoot(field, body, target, flow);
                any = true;
            }
        }
        if (any) {
            flow.then(new Casualties(FightEvent.Tested.Cause.SHOOTING));
            flow.then(new Routs());
        }
        return field;
    }

    private static boolean isReady(Field field, Body body) {
        return body.type().shoots()
                && body.isOnField()
                && !body.is(Body.SET_TO_CHARGE | Body.DEFENDING | Body.RECOVERING)
                && !field.bodies().isEngaged(body);
    }

    private static @Nullable Body target(Field field, Body body) {
        if (field.host(body.side()).orderOf(body) instanceof Order.Hold hold) {
            Body preferred = field.bodies().get(hold.target());
            if (canHit(field, body, preferred)) {
                return preferred;
            }
        }
        return field.bodies().nearest(body.side().enemy(), body.at(), enemy -> canHit(field, body, enemy));
    }
}
