package io.github.hasard.joan.army;

/** Something that a player holds and spends. */
public enum Resource {
    ACTIVATION("Activation order", "Activation orders"),
    CHARGE("Charge order", "Charge orders"),
    INTERRUPTION("Interruption order", "Interruption orders"),
    REACTIVATION("Reactivation order", "Reactivation orders"),
    XP("XP", "XP"),
    LEGEND("Legend token", "Legend tokens"),
    /** A player holds one at most. */
    REROLL("Reroll token", "Reroll tokens"),
    /** How many Legend cards a player holds is public. Which they are is not. */
    CARDS("Legend card", "Legend cards"),
    /** Allies always share these. */
    SCHEME("Scheme Point", "Scheme Points");

    private final String one;
    private final String many;

    Resource(String one, String many) {
        this.one = one;
        this.many = many;
    }

    /** An amount in words, such as {@code 2 Legend tokens}. */
    public String text(int amount) {
        return amount + " " + (amount == 1 ? one : many);
    }
}
