package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.BattleMove.Pray;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.internal.rules.cards.Powers;
import io.github.hasard.joan.internal.rules.combat.Fight;
import io.github.hasard.joan.internal.rules.combat.Targets;
import io.github.hasard.joan.internal.rules.movement.March;
import io.github.hasard.joan.internal.rules.movement.Movement;
import io.github.hasard.joan.internal.rules.shooting.Shots;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The units that an order has activated act one at a time, in any sequence, until the player passes. */
record Activation(Seat seat) implements TurnDecision {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Act with an activated unit, or pass to end the activation";
    }

    @Override
    public Seq<Move> moves(World world) {
        var menu = new Menu();
        for (List<Actor> rest = world.actors(); !rest.isEmpty(); rest = rest.tail()) {
            Piece piece = world.piece(rest.head().unit());
            if (piece.isStanding()
                    && (piece.obeys(seat) || (rest.head().commanded() && piece.side() == Side.of(seat)))) {
                offer(world, piece, rest.head(), menu);
            }
        }
        for (SpecialRule rule : world.rules()) {
            rule.activationMoves(world, seat, menu);
        }
        TurnDecision.offerAnyTime(world, seat, menu);
        return menu.orPass();
    }

    private void offer(World world, Piece piece, Actor actor, Menu menu) {
        if (actor.mayAct()) {
            if (actor.gait() != Actor.Gait.CHARGED) {
                Movement.offerAround(world, Motion.MOVE, piece, piece.at(), menu);
            }
            Targets.offerMelees(world, piece, menu);
        }
        if (actor.isFree()) {
            Shots.offer(world, piece, menu);
            if (piece.knows(Skill.PRAYER)) {
                menu.add(new Pray(piece.id(), Resource.LEGEND));
                menu.add(new Pray(piece.id(), Resource.XP));
            }
        }
        Commands.offer(world, seat, piece, actor, menu);
        Powers.offer(world, seat, piece, Power.Timing.BONUS, menu);
        for (SpecialRule rule : world.rules()) {
            rule.unitMoves(world, seat, piece, actor, menu);
        }
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Pass) {
            for (Actor actor : world.actors()) {
                Powers.trigger(world.piece(actor.unit()), seat, Power.Timing.AFTER_ACTIVATION, flow);
            }
            return world.withActors(List.empty());
        }
        World next = act(world, move, flow);
        flow.then(EndOfAction.DONE);
        flow.then(this);
        return next;
    }

    private World act(World world, Move move, Flow<World> flow) {
        if (move instanceof Go go && go.motion() == Motion.MOVE) {
            return March.step(
                    world.withActor(go.unit(), Actor::moved),
                    seat,
                    go,
                    world.piece(go.unit()).card().haste(),
                    flow);
        } else if (move instanceof Attack attack) {
            flow.then(new Joining(seat, Fight.Manner.MELEE, List.of(attack.unit()), attack.target()));
            return world.withActor(attack.unit(), Actor::acted);
        } else if (move instanceof Shoot shot) {
            flow.then(new Joining(seat, Fight.Manner.SHOT, List.of(shot.unit()), shot.target()));
            return world.withActor(shot.unit(), Actor::acted);
        } else if (move instanceof Pray prayer) {
            flow.emit(new AbilityUsed(prayer.unit(), "prayer", "the action is spent in prayer"));
            return Stock.gain(world.withActor(prayer.unit(), Actor::acted), seat, Purse.of(1, prayer.gain()), flow);
        } else if (move instanceof Command command) {
            return Commands.give(world, seat, command, flow);
        } else if (move instanceof UsePower power) {
            return Powers.use(world, seat, power, flow);
        }
        return TurnDecision.playSpecial(world, seat, move, flow);
    }
}
