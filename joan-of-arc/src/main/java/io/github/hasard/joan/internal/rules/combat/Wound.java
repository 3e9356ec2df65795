package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.battle.CombatEvent.Doubled;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.battle.UnitEvent.Wounded;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** A Kill or a Disrupt wounds a unit. The one that takes its last health decides how it falls. */
public record Wound(UnitId unit, Face face, Blame blame) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        Piece piece = world.piece(unit);
        if (amount(piece) > 1) {
            flow.emit(new Doubled(unit));
        }
        if (face == Face.KILL && piece.health() <= amount(piece) && piece.knows(Skill.TOUGH)) {
            flow.then(new Tough(this));
            return world;
        }
        return deal(world, amount(piece), flow);
    }

    private int amount(Piece piece) {
        return face == Face.KILL && blame.slays() && piece.is(Kind.CHARACTER) ? 2 : 1;
    }

    private World deal(World world, int amount, Flow<World> flow) {
        Piece piece = world.piece(unit);
        int health = Math.max(0, piece.health() - amount);
        flow.emit(new Wounded(unit, face, health));
        if (health > 0) {
            return world.with(piece.withHealth(health));
        }
        flow.then(new Fall(unit, face == Face.KILL, blame));
        return world;
    }

    private record Tough(Wound wound) implements Rolling<World, Pip> {

        @Override
        public String what(World world) {
            return "Tough";
        }

        @Override
        public Roll<Pip> roll(World world) {
            return world.box().dice().die(world.box().basics().testDie());
        }

        @Override
        public World settle(World world, Throw<Pip> thrown, Flow<World> flow) {
            Piece piece = world.piece(wound.unit());
            flow.emit(new Rolled(piece.id(), "Tough", List.of(thrown.result())));
            if (thrown.result().face() != Face.SHIELD) {
                return wound.deal(world, wound.amount(piece), flow);
            }
            flow.emit(new Cancelled(piece.id(), Face.KILL, piece.id()));
            if (piece.health() > 1) {
                flow.emit(new Wounded(piece.id(), Face.KILL, 1));
            }
            return world.with(piece.withHealth(1));
        }
    }
}
