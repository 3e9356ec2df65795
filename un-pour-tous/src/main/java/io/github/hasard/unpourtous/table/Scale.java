package io.github.hasard.unpourtous.table;

/**
 * The sizes that the geometry depends on, in hundredths of an inch.
 *
 * @param base the diameter of a fighter's base
 * @param stature how tall a standing fighter is
 * @param step the greatest rise or drop that is walked for free
 * @param hurdle the highest obstacle, and the widest gap, that can be passed over
 */
public record Scale(int base, int stature, int step, int hurdle) {
    /** One-inch bases and men, half-inch steps and two-inch hurdles. */
    public static final Scale USUAL = new Scale(100, 100, 50, 200);

    /** Checks that the sizes are positive. */
    public Scale {
        if (base < 10 || stature < 10 || step < 10 || hurdle < step) {
            throw new IllegalArgumentException(
                    "sizes must be a tenth of an inch or more, and a hurdle at least a step");
        }
    }

    /** Half a base. */
    public int radius() {
        return base / 2;
    }
}
