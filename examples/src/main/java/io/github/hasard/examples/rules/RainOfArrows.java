package io.github.hasard.examples.rules;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Terrain;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.house.Conditions;
import io.github.hasard.joan.house.Effects;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.house.Tabletop;
import java.util.List;

/** A house rule for Joan of Arc: stray arrows follow every volley, and only trees keep them off. */
public final class RainOfArrows implements JoanOfArcRule {
    @Override
    public String id() {
        return "rain-of-arrows";
    }

    @Override
    public Iterable<Hook<Tabletop>> hooks() {
        return List.of(Hook.on(
                Moments.AttackEnds.class,
                "After a volley, each unit left in its target rolls a yellow die and takes any Disrupt, unless in a forest.",
                RainOfArrows::rain));
    }

    private static Effect<Tabletop> rain(Tabletop now, Moments.AttackEnds attack) {
        return attack.shot()
                ? Effect.sequence(now.unitsIn(attack.target()).map(unit -> fallOn(unit.id())))
                : Effect.nothing();
    }

    private static Effect<Tabletop> fallOn(UnitId unit) {
        var arrow = Effects.die(unit, "stray arrows", CombatDie.YELLOW, Face.DISRUPT, Effects.hit(unit, Face.DISRUPT));
        return Effect.when(Conditions.terrain(unit, Terrain.FOREST), Effect.nothing(), arrow);
    }
}
