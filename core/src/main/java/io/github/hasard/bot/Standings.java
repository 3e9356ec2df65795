package io.github.hasard.bot;

import io.github.hasard.game.Estimate;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;

/**
 * The games of a tournament, and what they add up to.
 *
 * @param entrants their names, in the order given
 * @param bouts in order of number
 */
public record Standings(Seq<String> entrants, Seq<Bout> bouts) {
    /** One entrant's results. A game with no winner is a draw. */
    public record Score(String name, int wins, int draws, int losses) {
        /** The share of games won, with its interval. */
        public Estimate winRate() {
            return new Estimate(wins, wins + draws + losses);
        }
    }

    /** One for each entrant, in order. */
    public Seq<Score> scores() {
        int draws = bouts.count(bout -> bout.result().winners().isEmpty());
        return entrants.zipWithIndex((name, i) -> {
            int wins = bouts.count(
                    bout -> bout.result().winners().contains(bout.sides().get(i)));
            return new Score(name, wins, draws, bouts.size() - wins - draws);
        });
    }

    /** Games won by a side, whoever played it. */
    public int winsOf(String side) {
        return bouts.count(bout -> bout.result().winners().contains(side));
    }

    /** How many games ended in each way, in alphabetical order. */
    public Map<String, Integer> endings() {
        return bouts.foldLeft(
                TreeMap.<String, Integer>empty(),
                (counts, bout) -> counts.put(bout.result().ending(), 1, Integer::sum));
    }

    /** The moves that bots chose, in all the games. */
    public long decisions() {
        return bouts.foldLeft(0L, (sum, bout) -> sum + bout.decisions());
    }

    /**
     * Adds up two ranges of games that were run apart.
     *
     * @throws IllegalArgumentException if the entrants differ, or a game is in both
     */
    public Standings plus(Standings other) {
        if (!entrants.equals(other.entrants)) {
            throw new IllegalArgumentException("The standings are of different entrants: " + entrants.mkString(", ")
                    + " and " + other.entrants.mkString(", ") + ".");
        }
        Seq<Bout> all = bouts.appendAll(other.bouts).sortBy(Bout::number);
        if (all.distinctBy(Bout::seed).size() < all.size()) {
            throw new IllegalArgumentException("The standings overlap: some game would count twice.");
        }
        return new Standings(entrants, all);
    }
}
