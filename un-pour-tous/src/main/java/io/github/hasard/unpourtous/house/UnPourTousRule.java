package io.github.hasard.unpourtous.house;

import io.github.hasard.effect.HouseRule;
import io.github.hasard.game.Game;

/**
 * A rule of your own, for a skirmish, a duel, or the skirmishes of a campaign: hooks that answer {@link Moments} with
 * {@link Effects} or with numbers. Add it with {@link Game#extendedBy}.
 */
public interface UnPourTousRule extends HouseRule<Tabletop> {}
