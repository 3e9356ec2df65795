package io.github.hasard.bot;

import io.github.hasard.game.Game;
import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Who plays which side in each game of a tournament, and from what seed. */
final class Schedule {
    private final Seq<String> sides;
    private final Seed seed;
    private final int entrants;
    private final boolean paired;

    /** The entrants who meet, by their places. There is one pairing unless this is a round robin. */
    private final Array<Array<Integer>> pairings;

    Schedule(Game<?, ?> game, Seed seed, int entrants, boolean paired) {
        this.sides = game.sides();
        if (entrants != sides.size() && (sides.size() != 2 || entrants < 2)) {
            throw new IllegalArgumentException(
                    game.id() + " needs one bot for each side (" + sides.mkString(", ") + "), not " + entrants + ".");
        }
        this.seed = seed;
        this.entrants = entrants;
        this.pairings = Array.range(0, entrants).combinations(sides.size());
        this.paired = paired || pairings.size() > 1;
    }

    int pairings() {
        return pairings.size();
    }

    /** Each pairing of a round robin has seeds of its own, so that its games are fresh evidence for the ratings. */
    Seed seed(int number) {
        int round = number / pairings.size();
        Seed own = pairings.size() == 1 ? seed : seed.branch(-1 - number % pairings.size());
        return own.branch(paired ? round / sides.size() : round);
    }

    /** As {@link Bout#sides}. */
    Seq<String> sides(int number) {
        Seq<Integer> playing = pairings.get(number % pairings.size());
        Seq<String> turned = sides.rotateLeft(number / pairings.size() % sides.size());
        return Array.tabulate(entrants, i -> playing.contains(i) ? turned.get(playing.indexOf(i)) : "");
    }
}
