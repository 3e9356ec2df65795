package io.github.hasard.joan.house;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.Battlefield;

/** All that a house rule sees of a battle, which is what everyone at the table knows. Only the library implements it. */
public interface Tabletop extends Battlefield {

    /** What {@link Effects#count} has added under a key in this battle; 0 at first. */
    int counter(String key);

    /** The player who rolls and chooses for a unit outside an activation. */
    Seat keeper(UnitId unit);
}
