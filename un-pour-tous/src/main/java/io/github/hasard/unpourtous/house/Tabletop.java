package io.github.hasard.unpourtous.house;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;

/** All that a house rule sees of the game, which is what both seats know. Only the library implements it. */
public interface Tabletop {
    /** The table, the fighters and the clock. */
    Battlefield field();

    /**
     * The fighter with an id.
     *
     * @throws IllegalArgumentException if there is none
     */
    default Fighter fighter(FighterId id) {
        return field().fighter(id);
    }

    /** What {@link Effects#count} has added under a key in this skirmish; 0 at first. */
    default int counter(String key) {
        return field().counters().getOrElse(key, 0);
    }
}
