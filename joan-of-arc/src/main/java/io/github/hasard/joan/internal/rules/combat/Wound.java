package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Doubled;
import io.github.hasard.joan.battle.UnitEvent.Wounded;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;

/** A Kill or a Disrupt wounds a unit, if it still stands. The one that takes its last health decides how it falls. */
public record Wound(UnitId unit, Face face, Blame blame) implements Effect<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        Piece piece = world.piece(unit);
        boolean doubled = face == Face.KILL && blame.slays() && piece.is(Kind.CHARACTER);
        if (doubled) {
            flow.emit(new Doubled(unit));
        }
        if (piece.isStanding()) {
            flow.then(world.unlessAnswered(new Dealt(this, doubled ? 2 : 1)));
        }
        return world;
    }

    @Override
    public String describe() {
        return unit + " takes a " + face;
    }

    /** The unit loses so much health. It is a moment that a skill may answer instead. */
    public record Dealt(Wound wound, int amount) implements Effect<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            Piece piece = world.piece(wound.unit());
            int health = Math.max(0, piece.health() - amount);
            flow.emit(new Wounded(wound.unit(), wound.face(), health));
            if (health > 0) {
                return world.with(piece.withHealth(health));
            }
            flow.then(new Fall(wound.unit(), wound.face() == Face.KILL, wound.blame()));
            return world;
        }

        @Override
        public String describe() {
            return wound.describe();
        }
    }
}
