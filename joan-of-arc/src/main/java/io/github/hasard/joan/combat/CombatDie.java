package io.github.hasard.joan.combat;

/** The colour of a combat die. Its faces are data: see {@link DiceBox}. */
public enum CombatDie {
    BLACK,
    RED,
    YELLOW,
    WHITE;

    /** The letter that stands for it in {@link CombatDice}. */
    public char letter() {
        return name().charAt(0);
    }
}
