package io.github.hasard.joan.internal.rules.skills;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.battle.UnitEvent.Wounded;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.combat.Wound;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;

/** A unit that passes its test against a Kill on its last health is left on 1. */
record Tough(UnitId unit) implements Effect<World> {

    static Effect<World> answer(World world, Wound.Dealt now) {
        Piece piece = world.piece(now.wound().unit());
        return now.wound().face() == Face.KILL && piece.health() <= now.amount() && piece.knows(Skill.TOUGH)
                ? new TestRoll(piece.id(), Skill.TOUGH, new Tough(piece.id()), now)
                : Effect.nothing();
    }

    @Override
    public World run(World world, Flow<World> flow) {
        Piece piece = world.piece(unit);
        flow.emit(new Cancelled(unit, Face.KILL, unit));
        if (piece.health() > 1) {
            flow.emit(new Wounded(unit, Face.KILL, 1));
        }
        return world.with(piece.withHealth(1));
    }

    @Override
    public String describe() {
        return unit + " is left on 1 health";
    }
}
