package io.github.hasard.joan.internal.rules.chinon;

import io.github.hasard.data.Names;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.CombatEvent.Rolled;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.HeldBack;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.combat.Pip;
import io.github.hasard.joan.internal.rules.combat.Wound;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** A French or English unit may cross between the marked areas as its move, under one die that it cannot defend. */
public record Fireplace(Array<Area> ends, CombatDie die, Seq<Face> wounds, Seq<Face> blocks)
        implements SpecialRule.AddsUnitMoves {

    @Override
    public String words() {
        return "As its action, a French or English unit in " + Words.anyOf(ends)
                + " may cross the fireplace to another of them. It rolls a " + Names.of(die) + " die: "
                + Words.either(wounds) + " wounds it, and " + Words.either(blocks) + " stops it.";
    }

    @Override
    public void unitMoves(World world, Seat seat, Piece piece, Actor actor, Menu<Move> menu) {
        if (actor.isFree() && piece.side() != Side.NEUTRAL && Lists.has(ends, piece.at())) {
            Movement.offer(world, Motion.FIREPLACE, piece, ends.remove(piece.at()), menu);
        }
    }

    @Override
    public Answers<Seat, World> answers(Answers<Seat, World> others) {
        return others.on(Go.class, this::cross);
    }

    private World cross(Seat seat, World world, Go go, Flow<World> flow) {
        flow.then(new Crossing(this, seat, go));
        return world.withActor(go.unit(), Actor::acted);
    }

    private record Crossing(Fireplace rule, Seat seat, Go go) implements Rolling<World, Pip> {

        @Override
        public String what(World world) {
            return "The fireplace";
        }

        @Override
        public Roll<Pip> roll(World world) {
            return world.box().dice().die(rule.die());
        }

        @Override
        public World settle(World world, Throw<Pip> thrown, Flow<World> flow) {
            Face face = thrown.result().face();
            flow.emit(new Rolled(go.unit(), "the fireplace", List.of(thrown.result())));
            World next = world;
            if (rule.blocks().contains(face)) {
                flow.emit(new HeldBack(go.unit(), "move"));
            } else {
                next = Movement.go(world, seat, go, flow);
            }
            if (rule.wounds().contains(face)) {
                flow.then(new Wound(go.unit(), face, Blame.NOBODY));
            }
            return next;
        }
    }
}
