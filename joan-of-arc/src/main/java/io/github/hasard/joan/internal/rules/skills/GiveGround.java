package io.github.hasard.joan.internal.rules.skills;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.combat.Hit;
import io.github.hasard.joan.internal.rules.combat.Push;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A Disrupt becomes a Push, which a Scapegoat may hand to an ally nearby. */
record GiveGround(Hit hit) implements Effect<World>, Decide<World, Allocate> {

    static Effect<World> answer(World world, Hit hit) {
        return hit.face() == Face.DISRUPT && world.piece(hit.unit()).knows(Skill.GIVE_GROUND)
                ? Effect.<World>emit(new AbilityUsed(hit.unit(), "give-ground", "the Disrupt becomes a Push"))
                        .andThen(new GiveGround(hit))
                : Effect.nothing();
    }

    @Override
    public Seat seat(World world) {
        return world.piece(hit.unit()).keeper();
    }

    @Override
    public String prompt(World world) {
        return "Choose the unit that is pushed";
    }

    @Override
    public Description question(World world) {
        return Decisions.GIVE_GROUND.describe(hit);
    }

    @Override
    public Seq<Allocate> moves(World world) {
        Piece piece = world.piece(hit.unit());
        List<Piece> pushed = piece.knows(Skill.SCAPEGOAT)
                ? world.pieces(ally ->
                        ally.isStanding() && ally.side() == piece.side() && world.steps(piece.at(), ally.at()) <= 1)
                : List.of(piece);
        return pushed.map(ally -> new Allocate(Face.PUSH, ally.id()));
    }

    @Override
    public World decided(World world, Allocate allocate, Flow<World> flow) {
        flow.then(new Push(hit.pusher(), allocate.unit(), hit.blame()));
        return world;
    }

    @Override
    public String describe() {
        return hit.unit() + " gives ground";
    }
}
