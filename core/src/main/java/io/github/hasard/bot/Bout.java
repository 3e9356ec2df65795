package io.github.hasard.bot;

import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;

/**
 * One game of a tournament.
 *
 * @param number from 0; {@link Arena#replay} plays it again
 * @param seed the game's own, derived from the tournament's
 * @param sides the side that each entrant played, in the entrants' order
 * @param result for a forfeit its ending is {@code forfeit}, and its summary gives the reason
 * @param decisions the moves that bots chose; chance and forced steps do not count
 */
public record Bout(int number, Seed seed, Seq<String> sides, Result result, int decisions) {}
