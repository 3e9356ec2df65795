package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.GiveOrder;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.BattleMove.Pass;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.RoundEvent.TurnBegan;
import io.github.hasard.joan.battle.UnitEvent.Levelled;
import io.github.hasard.joan.internal.rules.cards.Powers;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * A player's turn: orders, levels, powers and Legend cards in any sequence, until they pass.
 *
 * @param legends how many Legend cards they have played
 * @param holdsCards whether their hand, which is secret, could add to their moves
 */
public record PlayerTurn(Seat seat, int legends, boolean holdsCards) implements TurnDecision {

    /** The start of a turn. */
    public record Begin(Seat seat) implements Step<World> {

        @Override
        public World run(World world, Flow<World> flow) {
            flow.emit(new TurnBegan(seat));
            World next = world.with(world.clock().turnOf(seat));
            for (SpecialRule rule : world.rules()) {
                next = rule.turnBegins(next, seat, flow);
            }
            flow.then(new Continue(seat, 0));
            return next;
        }
    }

    private record Continue(Seat seat, int legends) implements Step<World> {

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
    public boolean dependsOnSecrets() {
        return holdsCards;
    }

    @Override
    public Seq<Move> moves(World world) {
        var menu = new Menu();
        Orders.offer(world, seat, Order.ACTIVATION, menu);
        Orders.offer(world, seat, Order.CHARGE, menu);
        Orders.offer(world, seat, Order.REACTIVATION, menu);
        for (Piece piece : world.pieces()) {
            if (piece.isStanding() && piece.obeys(seat)) {
                offerLevels(world, piece, menu);
                Powers.offer(world, seat, piece, Power.Timing.OWN_TURN, menu);
            }
        }
        if (holdsCards) {
            Powers.offerLegends(world, seat, menu);
        }
        for (SpecialRule rule : world.rules()) {
            rule.turnMoves(world, seat, menu);
        }
        TurnDecision.offerAnyTime(world, seat, menu);
        return menu.orPass();
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        if (move instanceof Pass) {
            World next = world;
            for (SpecialRule rule : world.rules()) {
                next = rule.turnEnds(next, seat, flow);
            }
            return next;
        }
        World next;
        if (move instanceof GiveOrder order) {
            next = Orders.give(world, seat, order, flow);
            flow.then(Reactions.after(seat));
        } else {
            next = act(world, move, flow);
            flow.then(EndOfAction.DONE);
        }
        flow.then(new Continue(seat, move instanceof PlayLegend ? legends + 1 : legends));
        return next;
    }

    private World act(World world, Move move, Flow<World> flow) {
        if (move instanceof LevelUp level) {
            Piece piece = world.piece(level.unit());
            World paid =
                    Stock.pay(world, seat, Purse.of(piece.card().upgrade().get().xp(), Resource.XP), "level", flow);
            flow.emit(new Levelled(piece.id(), level.card()));
            Piece levelled = piece.with(world.box().profile(level.card()));
            flow.emit(levelled.turned());
            return paid.with(levelled);
        } else if (move instanceof UsePower power) {
            return Powers.use(world, seat, power, flow);
        } else if (move instanceof PlayLegend legend) {
            return Powers.play(world, seat, legend, flow);
        }
        return TurnDecision.playSpecial(world, seat, move, flow);
    }

    /** Wounds stay, so a card whose health they would use up is not offered. */
    private void offerLevels(World world, Piece piece, Menu menu) {
        Option<Card.Upgrade> upgrade = piece.card().upgrade();
        if (upgrade.isDefined() && piece.recruit().upgrades() && upgrade.get().xp() <= world.stock(seat, Resource.XP)) {
            for (String key : upgrade.get().to()) {
                if (world.box().profile(key).card().health() > piece.wounds()) {
                    menu.add(new LevelUp(piece.id(), key));
                }
            }
        }
    }
}
