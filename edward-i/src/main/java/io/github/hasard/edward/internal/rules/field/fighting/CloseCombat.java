package io.github.hasard.edward.internal.rules.field.fighting;

import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.FieldEvent;
import io.github.hasard.edward.field.FightEvent;
import io.github.hasard.edward.field.Modifier.Reason;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.house.FieldRule;
import io.github.hasard.edward.internal.rules.field.morale.Routs;
import io.github.hasard.edward.internal.world.field.Bodies;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures.Arm;
import io.github.hasard.edward.internal.world.field.FieldFigures.Trait;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Land;
import io.github.hasard.edward.internal.world.field.Modifiers;
import io.github.hasard.edward.internal.world.field.Profile;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import org.jspecify.annotations.Nullable;

/** Every engaged unit strikes one enemy, all at once. */
public record CloseCombat() implements Step<Field> {
    /** The enemy that a unit faces, or else the adjacent one with the lowest number. */
    public static @Nullable Body target(Field field, Body body) {
        Bodies bodies = field.bodies();
        if (!bodies.isEngaged(body)) {
            return null;
        }
        return bodies.holdsEnemyOf(body.side(), body.front())
                ? bodies.on(body.front())
                : bodies.nearest(body.side().enemy(), body.at(), enemy -> true);
    }

    /** Whether a unit has its front to a square beside it. A schiltron has its front to all four. */
    private static boolean fronts(Body body, int at) {
        return body.front() == at || body.isSchiltron();
    }

    public static int dice(Field field, Body body, Body target) {
        boolean heavy = body.type().isMounted() && !body.type().isSkirmisher() && !target.isSchiltron();
        int dice = Attack.stands(field, body) * (heavy ? field.get(Figure.HEAVY_DICE) : 1)
                + Math.min(field.heroes(body), field.get(Figure.MOST_HEROES)) * field.get(Figure.HERO_DICE);
        return fronts(body, target.at()) ? dice : Attack.half(dice);
    }

    /** The lowest face that hits. */
    public static int needs(Field field, Body body, Body target, Modifiers modifiers) {
        Profile type = body.type();
        Land land = field.land();
        boolean frontal = fronts(target, body.at());
        boolean uphill = land.is(target.at(), Trait.HIGH) && !land.is(body.at(), Trait.HIGH);
        boolean mired = type.isMounted() && field.weather() == Weather.MUD;
        boolean checked = frontal && target.isFormed() && (type.isMounted() || target.isDefending());
        boolean strong = land.is(target.at(), Trait.STRONG) && !land.is(body.at(), Trait.STRONG);
        modifiers.add(Reason.SKILL, field.figures().skill().of(body.morale()));
        modifiers.addIf(
                type.has(Arm.LANCE) ? Reason.LANCE : Reason.CHARGE,
                body.is(Body.CHARGING)
                        && !uphill
                        && !mired
                        && !checked
                        && land.cost(body.at()) == 1
                        && land.cost(target.at()) == 1);
        modifiers.addIf(Reason.FLANK, !frontal);
        modifiers.addIf(Reason.AXE, type.has(Arm.AXE));
        modifiers.addIf(
                body.isSchiltron() ? Reason.SCHILTRON : Reason.PIKES,
                type.has(Arm.PIKES) && target.type().isMounted());
        modifiers.addIf(Reason.LIGHT_TROOPS, type.missile().archers() || type.isSkirmisher());
        modifiers.addIf(Reason.WEARY, body.isWeary());
        modifiers.add(
                Reason.DISORDER, body.disorder() * field.figures().modifiers().of(Reason.DISORDER));
        modifiers.addIf(Reason.BRACED, frontal && target.isDefending());
        modifiers.addIf(strong ? Reason.STRONG_GROUND : Reason.HIGH_GROUND, strong || uphill);
        modifiers.addIf(Reason.FOOTING, land.is(body.at(), Trait.TREACHEROUS));
        modifiers.addIf(Reason.MUD, mired);
        if (field.terms().hooks().hears(FieldRule.Blow.class)) {
            modifiers.add(Reason.HOUSE_RULE, field.terms().hooks().sum(field, new FieldRule.Blow(body, target)));
        }
        return Attack.needs(target, modifiers);
    }

    static Attack blow(Field field, Body body, Body target) {
        var modifiers = Modifiers.listed(field);
        int needs = needs(field, body, target, modifiers);
        return new Attack(
                Attack.Manner.BLOW, body.index(), target.index(), dice(field, body, target), needs, modifiers.list());
    }

    @Override
    public Field run(Field field, Flow<Field> flow) {
        boolean any = false;
        for (int i = 0; i < field.bodies().size(); i++) {
            Body target = target(field, field.body(i));
            if (target != null) {
                flow.then(blow(field, field.body(i), target));
                any = true;
            }
        }
        if (any) {
            flow.then(new Casualties(FightEvent.Tested.Cause.COMBAT));
            flow.then(new TurnToFace());
            flow.then(new Routs());
        }
        return field.in(Phase.COMBAT);
    }

    /** After the tests, each unit that fought turns to the enemy that it struck. */
    private record TurnToFace() implements Step<Field> {
        @Override
        public Field run(Field field, Flow<Field> flow) {
            return field.with(field.bodies().each(body -> {
                Body target = target(field, body);
                if (target == null || Routs.isBroken(field, body)) {
                    return body;
                }
                Facing facing = Grid.towards(body.at(), target.at());
                if (facing != body.facing()) {
                    Square square = Grid.square(body.at());
                    flow.emit(new FieldEvent.Moved(body.id(), square, square, facing, false));
                }
                return body.placed(body.at(), facing).marked(Body.FOUGHT);
            }));
        }
    }
}
