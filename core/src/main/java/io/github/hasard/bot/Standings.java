package io.github.hasard.bot;

import io.github.hasard.game.Estimate;
import io.vavr.Tuple;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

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
        return entrants.zipWithIndex((name, i) -> score(name, bout -> bout.isPlayedBy(i), bout -> bout.points(i)));
    }

    /** Each entrant's results in the games in which it played a side. */
    public Seq<Score> scoresAs(String side) {
        return entrants.zipWithIndex(
                (name, i) -> score(name, bout -> bout.sides().get(i).equals(side), bout -> bout.points(i)));
    }

    /**
     * For each entrant, its results against every entrant in turn, under that rival's name. Two who both won, or both lost
     * to a third, have drawn. Against itself it has no games.
     */
    public Seq<Seq<Score>> crosstable() {
        return entrants.zipWithIndex((name, i) -> entrants.zipWithIndex((rival, j) -> score(
                rival,
                bout -> !i.equals(j) && bout.isPlayedBy(i) && bout.isPlayedBy(j),
                bout -> (1 + bout.points(i) - bout.points(j)) / 2)));
    }

    /** One for each entrant, in order. */
    public Seq<Rating> ratings() {
        return Rating.fit(crosstable());
    }

    /** For each entrant, how many of its losses were forfeits. */
    public Seq<Integer> forfeits() {
        return entrants.zipWithIndex(
                (name, i) -> bouts.count(bout -> bout.result().ending().equals("forfeit") && bout.isLostBy(i)));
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
        if (all.distinctBy(bout -> Tuple.of(bout.seed(), bout.sides())).size() < all.size()) {
            throw new IllegalArgumentException("The standings overlap: some game would count twice.");
        }
        return new Standings(entrants, all);
    }

    private Score score(String name, Predicate<Bout> counted, ToDoubleFunction<Bout> points) {
        int[] byHalves = new int[3];
        for (Bout bout : bouts) {
            if (counted.test(bout)) {
                byHalves[(int) (2 * points.applyAsDouble(bout))]++;
            }
        }
        return new Score(name, byHalves[2], byHalves[1], byHalves[0]);
    }
}
