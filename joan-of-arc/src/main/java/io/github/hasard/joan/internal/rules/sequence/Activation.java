package io.github.hasard.joan.internal.rules.sequence;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.BattleMove.Attack;
import io.github.hasard.joan.battle.BattleMove.Command;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.battle.BattleMove.Pray;
import io.github.hasard.joan.battle.BattleMove.Shoot;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.Motion;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.house.Moments;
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
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The units that an order has activated act one at a time, in any sequence, until the player passes. */
record Activation(Seat seat) implements TurnDecision {
    private static final Answers<Seat, World> ACTIONS = Answers.<Seat, World>none()
            .on(Go.class, Activation::go)
            .on(Attack.class, Activation::attack)
            .on(Shoot.class, Activation::shoot)
            .on(Pray.class, Activation::pray)
            .on(Command.class, (seat, world, command, flow) -> Commands.give(world, seat, command, flow))
            .on(UsePower.class, (seat, world, power, flow) -> Powers.use(world, seat, power, flow))
            .on(Move.class, (seat, world, move, flow) -> world.rulebook().play(world, seat, move, flow));

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Act with an activated unit, or pass to end the activation";
    }

    @Override
    public Description question(World world) {
        return Decisions.ACTIVATION.describe(world);
    }

    @Override
    public Seq<Move> moves(World world) {
        var menu = new Menu<Move>();
        for (List<Actor> rest = world.actors(); !rest.isEmpty(); rest = rest.tail()) {
            Piece piece = world.piece(rest.head().unit());
            if (piece.isStanding()
                    && (piece.obeys(seat) || (rest.head().commanded() && piece.side() == Side.of(seat)))) {
                offer(world, piece, rest.head(), menu);
            }
        }
        world.rulebook().offerActivationMoves(world, seat, menu);
        world.rulebook().offerAnyTimeMoves(world, seat, menu);
        return Menu.orPass(menu);
    }

    private void offer(World world, Piece piece, Actor actor, Menu<Move> menu) {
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
        world.rulebook().offerUnitMoves(world, seat, piece, actor, menu);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (PASS.equals(move)) {
            return end(world, flow);
        }
        World next = ACTIONS.play(seat, world, move, flow);
        flow.then(EndOfAction.DONE);
        flow.then(this);
        return next;
    }

    private World end(World world, Flow<World> flow) {
        for (List<Actor> rest = world.actors(); !rest.isEmpty(); rest = rest.tail()) {
            world.raise(new Moments.ActivationEnds(seat, rest.head().unit()), flow);
        }
        return world.withActors(List.empty());
    }

    private static World go(Seat seat, World world, Go go, Flow<World> flow) {
        return go.motion() == Motion.MOVE
                ? March.step(
                        world.withActor(go.unit(), Actor::moved),
                        seat,
                        go,
                        world.piece(go.unit()).card().haste(),
                        flow)
                : world.rulebook().play(world, seat, go, flow);
    }

    private static World attack(Seat seat, World world, Attack attack, Flow<World> flow) {
        flow.then(new Joining(seat, Fight.Manner.MELEE, List.of(attack.unit()), attack.target()));
        return world.withActor(attack.unit(), Actor::acted);
    }

    private static World shoot(Seat seat, World world, Shoot shot, Flow<World> flow) {
        flow.then(new Joining(seat, Fight.Manner.SHOT, List.of(shot.unit()), shot.target()));
        return world.withActor(shot.unit(), Actor::acted);
    }

    private static World pray(Seat seat, World world, Pray prayer, Flow<World> flow) {
        flow.emit(new AbilityUsed(prayer.unit(), "prayer", "the action is spent in prayer"));
        return Stock.gain(world.withActor(prayer.unit(), Actor::acted), seat, Purse.of(1, prayer.gain()), flow);
    }
}
