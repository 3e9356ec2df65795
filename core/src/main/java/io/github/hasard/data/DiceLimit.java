package io.github.hasard.data;

import io.github.hasard.dice.Dice;

/** The dice that a file may ask for: few enough to throw, record and weigh at every step of a game. */
final class DiceLimit {
    static final int MOST_DICE = 20;
    static final int MOST_SIDES = 100;

    private DiceLimit() {}

    static boolean holds(Dice dice) {
        return dice.mostDice() <= MOST_DICE && dice.mostSides() <= MOST_SIDES;
    }
}
