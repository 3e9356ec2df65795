package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.battle.Phase;
import io.github.hasard.joan.battle.RoundEvent.OrderGiven;
import io.github.hasard.joan.board.Area;
import io.vavr.collection.List;

/**
 * Where the game stands in time.
 *
 * @param seat whose turn it is or last was
 * @param first who holds the First Player token
 * @param orders the orders on the board, latest first
 * @param ordered a bit for each area with an order, by its index modulo 64, which saves most searches of the orders
 * @param ending how the game ended; empty until it does
 */
public record Clock(
        int round, Phase phase, Seat seat, Seat first, List<OrderGiven> orders, long ordered, String ending) {

    public static Clock before(Seat first) {
        return after(0, first);
    }

    /** With so many rounds gone, and no order given. */
    public static Clock after(int rounds, Seat first) {
        return new Clock(rounds, Phase.SET_UP, first, first, List.empty(), 0, "");
    }

    public Clock nextRound() {
        return new Clock(round + 1, Phase.COUNCIL, first, first, List.empty(), 0, ending);
    }

    public Clock turnOf(Seat next) {
        return new Clock(round, Phase.TURNS, next, first, orders, ordered, ending);
    }

    public Clock camp() {
        return new Clock(round, Phase.CAMP, seat, first, List.empty(), 0, ending);
    }

    public Clock withFirst(Seat next) {
        return new Clock(round, phase, seat, next, orders, ordered, ending);
    }

    public Clock with(OrderGiven order) {
        return new Clock(
                round,
                phase,
                seat,
                first,
                orders.prepend(order),
                ordered | 1L << order.area().index(),
                ending);
    }

    public Clock ended(String how) {
        return new Clock(round, phase, seat, first, orders, ordered, how);
    }

    public boolean holdsOrder(Area area, Seat player) {
        if ((ordered >>> area.index() & 1) == 0) {
            return false;
        }
        for (List<OrderGiven> rest = orders; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().area().index() == area.index() && rest.head().seat().index() == player.index()) {
                return true;
            }
        }
        return false;
    }
}
