package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Allocate;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A Kill or a Disrupt reaches a unit, which may give ground instead of taking a Disrupt. */
record Hit(Seat pusher, UnitId unit, Face face, Blame blame) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        Piece piece = world.piece(unit);
        if (face == Face.DISRUPT && piece.knows(Skill.GIVE_GROUND)) {
            flow.emit(new AbilityUsed(unit, "give-ground", "the Disrupt becomes a Push"));
            flow.then(new GiveGround(this));
        } else {
            flow.then(new Wound(unit, face, blame));
        }
        return world;
    }

    private record GiveGround(Hit hit) implements Ask<World> {

        @Override
        public Seat seat(World world) {
            return world.piece(hit.unit()).keeper();
        }

        @Override
        public String prompt(World world) {
            return "Choose the unit that is pushed";
        }

        @Override
        public Seq<Move> moves(World world) {
            Piece piece = world.piece(hit.unit());
            List<Piece> pushed = piece.knows(Skill.SCAPEGOAT)
                    ? world.pieces(ally ->
                            ally.isStanding() && ally.side() == piece.side() && world.steps(piece.at(), ally.at()) <= 1)
                    : List.of(piece);
            return pushed.map(ally -> new Allocate(Face.PUSH, ally.id()));
        }

        @Override
        public World resume(World world, Move move, Flow<World> flow) {
            flow.then(new Push(hit.pusher(), ((Allocate) move).unit(), hit.blame()));
            return world;
        }
    }
}
