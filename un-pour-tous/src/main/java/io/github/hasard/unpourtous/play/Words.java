package io.github.hasard.unpourtous.play;

/** The grammar that the narration needs. */
public final class Words {
    private Words() {}

    /** A number of things whose plural ends in s: "1 écu", "2 écus". */
    public static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    public static String ecus(int number) {
        return count(number, "écu");
    }
}
