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
    public boolean isWonBy(Seat seat) {
        return winners.contains(seat.side());
    }

    @Override
    public String toString() {
        return summary;
    }
}
