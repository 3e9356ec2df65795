package io.github.hasard.game;

import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * How a game ended.
 *
 * @param ending the kind of ending, a stable word such as {@code triumph}
 * @param winners the winning {@link Seat#side() sides}; empty when nobody won
 * @param scores by side, in the order of the seats
 * @param summary a sentence for people
 */
public record Result(String ending, Seq<String> winners, Map<String, Integer> scores, String summary) {
    /** Whether the seat's side is among the winners. */
    public boolean isWonBy(Seat seat) {
        return winners.contains(seat.side());
    }

    /** The result on the scale of {@link Game#evaluate}: 1 for a win, 0 for a loss, and a half if nobody won. */
    public double worthTo(Seat seat) {
        return winners.isEmpty() ? 0.5 : isWonBy(seat) ? 1 : 0;
    }

    @Override
    public String toString() {
        return summary;
    }
}
