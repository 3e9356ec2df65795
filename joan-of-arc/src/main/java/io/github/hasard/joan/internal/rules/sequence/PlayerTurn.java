package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.RoundEvent.TurnBegan;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.cards.Powers;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.Speciality;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;

/**
 * A player's turn: orders, levels, powers and Legend cards in any sequence, until they pass.
 *
 * @param legends how many Legend cards they have played
 * @param holdsCards whether their hand, which is secret, could add to their moves
 */
public record PlayerTurn(Seat seat, int legends, boolean holdsCards) implements TurnDecision {
    private static final Answers<PlayerTurn, World> ANSWERS = Answers.<PlayerTurn, World>none()
            .on(GiveOrder.class, PlayerTurn::order)
            .on(Pass.class, PlayerTurn::end)
            .on(
                    LevelUp.class,
                    (turn, world, level, flow) -> turn.acted(Levels.gain(world, turn.seat, level, flow), 0, flow))
            .on(
                    UsePower.class,
                    (turn, world, power, flow) -> turn.acted(Powers.use(world, turn.seat, power, flow), 0, flow))
            .on(
                    PlayLegend.class,
                    (turn, world, card, flow) -> turn.acted(Powers.play(world, turn.seat, card, flow), 1, flow))
            .on(
                    Move.class,
                    (turn, world, move, flow) ->
                            turn.acted(world.rulebook().play(world, turn.seat, move, flow), 0, flow));

    /** The start of a turn. */
    public record Begin(Seat seat) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            flow.emit(new TurnBegan(seat));
            World next = world.with(world.clock().turnOf(seat));
            if (next.hears(Moments.TurnBegins.class)) {
                next.raise(new Moments.TurnBegins(seat), flow);
            }
            flow.then(new Continue(seat, 0));
            return next;
        }
    }

    record Continue(Seat seat, int legends) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            boolean holdsCards = world.stock(seat, Resource.CARDS) > 0
                    && legends < world.box().basics().legendsPerTurn();
            flow.then(new PlayerTurn(seat, legends, holdsCards));
            return world;
        }
    }

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Give an order, or pass to end the turn";
    }

    @Override
    public Description question(World world) {
        return Decisions.TURN.describe(this);
    }

    @Override
    public boolean dependsOnSecrets() {
        return holdsCards;
    }

    @Override
    public Seq<Move> moves(World world) {
        var menu = new Menu<Move>();
        Orders.offer(world, seat, Order.ACTIVATION, menu);
        Orders.offer(world, seat, Order.CHARGE, menu);
        Orders.offer(world, seat, Order.REACTIVATION, menu);
        for (Piece piece : world.piecesWith(Speciality.LEVEL_OR_TURN_POWER)) {
            if (piece.isStanding() && piece.obeys(seat)) {
                Levels.offer(world, seat, piece, menu);
                Powers.offer(world, seat, piece, Power.Timing.OWN_TURN, menu);
            }
        }
        if (holdsCards) {
            Powers.offerLegends(world, seat, menu);
        }
        world.rulebook().offerTurnMoves(world, seat, menu);
        world.rulebook().offerAnyTimeMoves(world, seat, menu);
        return Menu.orPass(menu);
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World order(World world, GiveOrder order, Flow<World> flow) {
        World next = Orders.give(world, seat, order, flow);
        flow.then(Reactions.after(seat));
        flow.then(new Continue(seat, legends));
        return next;
    }

    private World end(World world, Pass pass, Flow<World> flow) {
        if (world.hears(Moments.TurnEnds.class)) {
            world.raise(new Moments.TurnEnds(seat), flow);
        }
        return world;
    }

    /** Goes on with the turn after an action, which may have played a Legend card. */
    private World acted(World next, int cardsPlayed, Flow<World> flow) {
        flow.then(EndOfAction.DONE);
        flow.then(new Continue(seat, legends + cardsPlayed));
        return next;
    }
}
