package io.github.hasard.edward.internal.rules.field.movement;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.internal.world.field.Bodies;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.Grid;
import io.vavr.collection.List;
import org.jspecify.annotations.Nullable;

/** Who may charge whom. */
public final class Charges {
    private Charges() {}

    /** Whether a card still drives a unit at the enemy. */
    public static boolean isRushing(Field field, Body body) {
        return field.turn() <= field.generalOf(body).command().advanceTurns()
                && !field.bodies().isEngaged(body);
    }

    /** Whether a unit may charge at all: one more disorder would not rout it, and it is no engine. */
    public static boolean isFit(Field field, Body body) {
        return body.disorder() < field.get(Figure.ROUT_AT) - 1 && !body.type().isEngine();
    }

    public static boolean isAheadOrLevel(Body body, Body target) {
        return Grid.ahead(body.at(), body.facing(), target.at()) >= 0;
    }

    /** The enemies that a unit may charge now, by number. */
    public static List<Body> targets(Field field, Body body) {
        List<Body> targets = List.empty();
        Bodies bodies = field.bodies();
        if (!isFit(field, body) || bodies.isEngaged(body)) {
            return targets;
        }
        Side enemy = body.side().enemy();
        int furthest = Reach.speed(field, body, true) + 1;
        Reach reach = null;
        for (int i = bodies.end(enemy) - 1; i >= bodies.first(enemy); i--) {
            Body target = bodies.get(i);
            if (target.isOnField()
                    && Grid.distance(body.at(), target.at()) <= furthest
                    && isAheadOrLevel(body, target)) {
                reach = reach == null ? Reach.charging(field, body) : reach;
                targets = reach.beside(target) == Grid.NOWHERE ? targets : targets.prepend(target);
            }
        }
        return targets;
    }

    /** Whom a unit with no order goes for, if frenzy or a rush drives it. */
    public static @Nullable Body unbidden(Field field, Body body) {
        if (!body.isOnField()) {
            return null;
        }
        boolean rushing = isRushing(field, body);
        if (!rushing && !body.isFrenzied()) {
            return null;
        }
        List<Body> targets = targets(field, body);
        return field.bodies()
                .nearest(
                        body.side().enemy(), body.at(), enemy -> targets.isEmpty() ? rushing : targets.contains(enemy));
    }
}
