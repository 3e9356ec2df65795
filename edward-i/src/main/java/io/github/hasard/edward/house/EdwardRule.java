package io.github.hasard.edward.house;

import io.github.hasard.effect.HouseRule;
import io.github.hasard.game.Game;

/**
 * A rule of your own, for the campaign or for one event: hooks that answer {@link Moments} with {@link Effects} or with
 * numbers. Add it with {@link Game#extendedBy}.
 */
public interface EdwardRule extends HouseRule<Tabletop> {}
