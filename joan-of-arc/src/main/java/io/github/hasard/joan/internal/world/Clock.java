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
 * @param ending how the game ended; empty until it does
 */
public record Clock(int round, Phase phase, Seat seat, Seat first, List<OrderGiven> orders, String ending) {

    public static Clock before(Seat first) {
        return new Clock(0, Phase.SET_UP, first, first, List.empty(), "");
    }

    public Clock nextRound() {
        return new Clock(round + 1, Phase.COUNCIL, first, first, List.empty(), ending);
    }

    public Clock turnOf(Seat next) {
        return new Clock(round, Phase.TURNS, next, first, orders, ending);
    }

    public Clock camp() {
        return new Clock(round, Phase.CAMP, seat, first, List.empty(), ending);
    }

    public Clock withFirst(Seat next) {
        return new Clock(round, phase, seat, next, orders, ending);
    }

    public Clock with(OrderGiven order) {
        return new Clock(round, phase, seat, first, orders.prepend(order), ending);
    }

    public Clock ended(String how) {
        return new Clock(round, phase, seat, first, orders, how);
    }

    public boolean holdsOrder(Area area, Seat player) {
        for (List<OrderGiven> rest = orders; !rest.isEmpty(); rest = rest.tail()) {
            if (rest.head().area().index() == area.index() && rest.head().seat().index() == player.index()) {
                return true;
            }
        }
        return false;
    }
}
