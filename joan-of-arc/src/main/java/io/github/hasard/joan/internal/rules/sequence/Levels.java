package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.LevelUp;
import io.github.hasard.joan.battle.UnitEvent.Levelled;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** A player spends XP to turn a character to a card of its next level. */
final class Levels {
    private Levels() {}

    /** Wounds stay, so a card whose health they would use up is not offered. */
    static void offer(World world, Seat seat, Piece piece, Menu<Move> menu) {
        Option<Card.Upgrade> upgrade = piece.card().upgrade();
        if (upgrade.isDefined() && piece.recruit().upgrades() && upgrade.get().xp() <= world.stock(seat, Resource.XP)) {
            for (String key : upgrade.get().to()) {
                if (world.box().profile(key).card().health() > piece.wounds()) {
                    menu.add(new LevelUp(piece.id(), key));
                }
            }
        }
    }

    static World gain(World world, Seat seat, LevelUp level, Flow<World> flow) {
        Piece piece = world.piece(level.unit());
        World paid =
                Stock.pay(world, seat, Purse.of(piece.card().upgrade().get().xp(), Resource.XP), "level", flow);
        flow.emit(new Levelled(piece.id(), level.card()));
        Piece levelled = piece.with(world.box().profile(level.card()));
        flow.emit(levelled.turned());
        return paid.with(levelled);
    }
}
