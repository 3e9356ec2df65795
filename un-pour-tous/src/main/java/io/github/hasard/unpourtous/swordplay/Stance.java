package io.github.hasard.unpourtous.swordplay;

/**
 * One fighter's dice against one foe.
 *
 * @param fighting the roll that each needs, as a plain threshold: 1 always succeeds and 7 never does
 */
public record Stance(int attacks, int parries, int fighting) {
    /** The most dice that a stance may have. */
    public static final int MOST_DICE = 40;

    /** Checks the counts and the threshold. */
    public Stance {
        if (attacks < 0 || parries < 0 || (long) attacks + parries > MOST_DICE) {
            throw new IllegalArgumentException(
                    "Attacks and parries are 0 or more, and " + MOST_DICE + " at most in all.");
        } else if (fighting < 1 || fighting > 7) {
            throw new IllegalArgumentException("Fighting is from 1 to 7, not " + fighting + ".");
        }
    }

    /** Its attacks and parries together. */
    public int dice() {
        return attacks + parries;
    }

    @Override
    public String toString() {
        return "attack " + attacks + " parry " + parries;
    }
}
