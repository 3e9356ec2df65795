package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Join;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.shooting.Shots;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** An attack that other activated units in the leader's area may still join, each as its action. */
record Joining(Seat seat, Fight.Manner manner, List<UnitId> attackers, Area target) implements Ask<World> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Add a unit to the attack, or pass to roll";
    }

    @Override
    public Seq<Move> moves(World world) {
        Area from = world.piece(attackers.head()).at();
        var menu = new Menu();
        for (Actor actor : world.actors()) {
            Piece piece = world.piece(actor.unit());
            if (piece.standsIn(from) && !attackers.contains(actor.unit()) && mayJoin(world, piece, actor)) {
                menu.add(new Join(actor.unit()));
            }
        }
        return menu.orPass();
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Join join) {
            flow.then(new Joining(seat, manner, attackers.append(join.unit()), target));
            return world.withActor(join.unit(), Actor::acted);
        }
        Fight.on(world, seat, manner, attackers.map(world::piece), target).begin(flow);
        return world;
    }

    private boolean mayJoin(World world, Piece piece, Actor actor) {
        return piece.side() == Side.of(seat)
                && (manner == Fight.Manner.SHOT
                        ? actor.isFree() && Shots.canShoot(world, piece, target)
                        : actor.mayAct() && !piece.card().attack().isEmpty());
    }
}
