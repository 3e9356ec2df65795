package io.github.hasard.data;

import io.github.hasard.dice.Dice;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The dice that a file may ask for: few enough to throw, record and weigh at every step of a game. */
final class DiceLimit {
    static final int MOST_DICE = 20;
    static final int MOST_SIDES = 100;

    /** A term of the canonical notation: its whole dice, its half die and its sides. */
    private static final Pattern TERM = Pattern.compile("([0-9]*)(½?)[dD](?![hl])([0-9]*)");

    private DiceLimit() {}

    static boolean holds(Dice dice) {
        int count = 0;
        Matcher term = TERM.matcher(dice.toString());
        while (term.find()) {
            count += term.group(1).isEmpty()
                    ? 1
                    : Integer.parseInt(term.group(1)) + term.group(2).length();
            if (!term.group(3).isEmpty() && Integer.parseInt(term.group(3)) > MOST_SIDES) {
                return false;
            }
        }
        return count <= MOST_DICE;
    }
}
