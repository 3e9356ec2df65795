package io.github.hasard.joan.house;

import io.github.hasard.effect.HouseRule;
import io.github.hasard.game.Game;
import io.vavr.collection.List;

/**
 * A rule of your own, for a battle or for every battle of the campaign: hooks that answer {@link Moments} with
 * {@link Effects} or with numbers. Add it with {@link Game#extendedBy}.
 */
public interface JoanOfArcRule extends HouseRule<Tabletop> {

    /** The endings that it gives to {@link Effects#end}, so that a scenario's scoring can name them. */
    default Iterable<String> endings() {
        return List.empty();
    }
}
