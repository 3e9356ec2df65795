package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.battle.BattleMove.PlayLegend;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.battle.RoundEvent.LegendPlayed;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.rules.stock.LegendCards;
import io.github.hasard.joan.internal.rules.stock.Stock;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Menu;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** Offers and fires the powers on units' cards. */
public final class Powers {

    private Powers() {}

    /** Adds each power of a moment that the unit could use now. */
    public static void offer(World world, Seat seat, Piece piece, Power.Timing timing, Menu<Move> menu) {
        for (Power power : piece.profile().powers()) {
            if (power.when() == timing && isUsable(world, seat, piece, power)) {
                menu.add(new UsePower(piece.id(), power.name()));
            }
        }
    }

    public static World use(World world, Seat seat, UsePower move, Flow<World> flow) {
        Piece piece = world.piece(move.unit());
        Power power = piece.profile().power(move.power());
        flow.emit(new AbilityUsed(piece.id(), power.name(), power.deed()));
        flow.then(aiming(seat, piece, power));
        World paid = Stock.pay(world, seat, power.cost(), power.name(), flow);
        return switch (power.limit()) {
            case NONE -> paid;
            case ROUND -> paid.with(piece.with(piece.history().using(power.name())));
            case GAME -> paid.with(piece.with(piece.history().spending(power.name())));
        };
    }

    /** Adds each Legend card in a player's hand that they could play now. */
    public static void offerLegends(World world, Seat seat, Menu<Move> menu) {
        String last = "";
        int tokens = world.stock(seat, Resource.LEGEND);
        for (List<String> rest = world.note(Hands.class).of(seat); !rest.isEmpty(); rest = rest.tail()) {
            String name = rest.head();
            Box.Legend legend = world.box().legend(name);
            if (!name.equals(last)
                    && legend.card().cost() <= tokens
                    && aiming(seat, legend).isPossible(world)) {
                menu.add(new PlayLegend(name));
            }
            last = name;
        }
    }

    public static World play(World world, Seat seat, PlayLegend move, Flow<World> flow) {
        Box.Legend legend = world.box().legend(move.card());
        flow.emit(new LegendPlayed(seat, legend.card()));
        flow.then(aiming(seat, legend));
        return LegendCards.discard(world, seat, move.card())
                .plus(seat, -legend.card().cost(), Resource.LEGEND);
    }

    static boolean isUsable(World world, Seat seat, Piece piece, Power power) {
        return piece.isStanding()
                && power.isReady(piece)
                && Stock.affords(world, seat, power.cost())
                && aiming(seat, piece, power).isPossible(world);
    }

    private static Aiming aiming(Seat seat, Piece piece, Power power) {
        return new Aiming(seat, Option.some(piece.id()), power.target(), power.effect());
    }

    private static Aiming aiming(Seat seat, Box.Legend legend) {
        return new Aiming(seat, Option.none(), legend.target(), legend.effect());
    }
}
