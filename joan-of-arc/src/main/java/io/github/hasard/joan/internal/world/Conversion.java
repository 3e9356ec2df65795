package io.github.hasard.joan.internal.world;

/**
 * How a scenario's outcome becomes Scheme Points.
 *
 * @param points the French total that Loot is taken from, or what the winner earns
 * @param perCharacter what each Disrupted or destroyed enemy character earns
 */
public record Conversion(Basis basis, int points, int perCharacter) {

    /** What is converted. */
    public enum Basis {
        /** Each side earns what it scored. */
        POINTS,
        /** The English earn what they scored, and the French what is left of a total. */
        LOOT,
        /** The winner earns a fixed number. */
        VICTORY
    }
}
