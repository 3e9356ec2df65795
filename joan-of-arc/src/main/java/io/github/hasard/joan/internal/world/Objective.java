package io.github.hasard.joan.internal.world;

import io.github.hasard.joan.army.Side;

/** A way to earn Scheme Points. */
public interface Objective {

    /** The ending of a game that runs its full length. */
    String LAST_ROUND = "last-round";

    /** What the points are for, to follow "The French score 2 for". */
    String name();

    /** What a side earns if the game ends like this, now. */
    int points(World world, Side side, String ending);
}
