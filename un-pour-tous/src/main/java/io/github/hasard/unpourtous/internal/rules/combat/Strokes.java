package io.github.hasard.unpourtous.internal.rules.combat;

/** The arithmetic of swordplay, shared by the fights and by their odds. */
public final class Strokes {
    private Strokes() {}

    /** Whether a die attacks or parries successfully. */
    public static boolean succeeds(int face, int fighting) {
        return face >= fighting;
    }

    /** The hits left when each successful parry has cancelled a successful attack. */
    public static int unparried(int attacks, int parries) {
        return Math.max(0, attacks - parries);
    }
}
