package io.github.hasard.edward.field;

import io.github.hasard.edward.battle.Battle;
import io.vavr.control.Option;

/** A moment in a battle, secrets included: immutable, and equal by value. Only the library implements it. */
public interface FieldState {
    /** The armies, with all that the card has done to them so far. */
    Battle battle();

    /** The field; none while the card is being applied. */
    Option<Battlefield> field();

    /** The verdict and the casualties, once the battle is over. */
    Option<Aftermath> aftermath();
}
