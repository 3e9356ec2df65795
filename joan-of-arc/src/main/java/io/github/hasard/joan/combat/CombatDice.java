package io.github.hasard.joan.combat;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A handful of combat dice, written as their initials: {@code RRW} is two red and a white, and {@code -} is none. */
public record CombatDice(int black, int red, int yellow, int white) implements Json.Writable {

    /** No dice. */
    public static final CombatDice NONE = new CombatDice(0, 0, 0, 0);

    /** The most dice that {@link #parse} accepts. */
    public static final int MOST = 40;

    private static final Pattern GROUP = Pattern.compile("(?:([0-9]{1,3})\\h*[X×]?\\h*)?([BRYW])[\\h,+]*");

    /** @throws IllegalArgumentException if a count is negative */
    public CombatDice {
        if ((black | red | yellow | white) < 0) {
            throw new IllegalArgumentException("A number of dice cannot be negative.");
        }
    }

    /** One die. */
    public static CombatDice of(CombatDie die) {
        return NONE.plus(die, 1);
    }

    /**
     * Reads initials in any order and letter case, each with a count or without: {@code RRW} or {@code 2R 1W}. The
     * French N (noir) and J (jaune) are black and yellow; B is always black.
     *
     * @throws IllegalArgumentException naming the fault
     */
    public static CombatDice parse(String text) {
        String typed = text.toUpperCase(Locale.ROOT)
                .replace('N', 'B')
                .replace('J', 'Y')
                .strip();
        Matcher group = GROUP.matcher(typed);
        if (!typed.equals("-") && (typed.isEmpty() || !group.replaceAll("").isEmpty())) {
            throw new IllegalArgumentException(
                    Names.quote(text)
                            + " is not a handful of dice. Use B, R, Y and W for black, red, yellow and white, as in RRW or 2R 1W, or - for none.");
        }
        CombatDice dice = NONE;
        group.reset();
        while (group.find()) {
            int count = group.group(1) == null ? 1 : Integer.parseInt(group.group(1));
            for (CombatDie die : CombatDie.values()) {
                dice = dice.plus(die, die.letter() == group.group(2).charAt(0) ? count : 0);
            }
        }
        if (dice.size() > MOST) {
            throw new IllegalArgumentException("A handful is " + MOST + " dice at most, not " + dice.size() + ".");
        }
        return dice;
    }

    /** How many are of one colour. */
    public int count(CombatDie die) {
        return switch (die) {
            case BLACK -> black;
            case RED -> red;
            case YELLOW -> yellow;
            case WHITE -> white;
        };
    }

    /** How many there are. */
    public int size() {
        return black + red + yellow + white;
    }

    /** Whether there are none. */
    public boolean isEmpty() {
        return size() == 0;
    }

    /** Both handfuls together. */
    public CombatDice plus(CombatDice other) {
        return other.isEmpty()
                ? this
                : new CombatDice(black + other.black, red + other.red, yellow + other.yellow, white + other.white);
    }

    /** These dice with some of one colour added, or removed if {@code count} is negative. */
    public CombatDice plus(CombatDie die, int count) {
        return new CombatDice(
                black + (die == CombatDie.BLACK ? count : 0),
                red + (die == CombatDie.RED ? count : 0),
                yellow + (die == CombatDie.YELLOW ? count : 0),
                white + (die == CombatDie.WHITE ? count : 0));
    }

    @Override
    public Json toJson() {
        return Json.of(toString());
    }

    @Override
    public String toString() {
        return isEmpty() ? "-" : "B".repeat(black) + "R".repeat(red) + "Y".repeat(yellow) + "W".repeat(white);
    }
}
