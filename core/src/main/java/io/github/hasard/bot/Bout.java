package io.github.hasard.bot;

import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;

/**
 * One game of a tournament.
 *
 * @param number from 0; {@link Arena#replay} plays it again
 * @param seed the game's own, derived from the tournament's
 * @param sides the side that each entrant played, in the entrants' order; empty for one who sat out of a round robin's game
 * @param result for a forfeit its ending is {@code forfeit}, and its summary gives the reason
 * @param decisions the moves that bots chose; chance and forced steps do not count
 */
public record Bout(int number, Seed seed, Seq<String> sides, Result result, int decisions) {
    /** Whether an entrant, counted from 0, played this game and lost it. */
    public boolean isLostBy(int entrant) {
        return isPlayedBy(entrant) && points(entrant) == 0;
    }

    boolean isPlayedBy(int entrant) {
        return !sides.get(entrant).isEmpty();
    }

    /** For one who played: 1 for a win, and a half if nobody won. */
    double points(int entrant) {
        return result.winners().isEmpty() ? 0.5 : result.winners().contains(sides.get(entrant)) ? 1 : 0;
    }
}
