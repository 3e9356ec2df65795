package io.github.hasard.joan.combat;

/** A face of a combat die. The first three are hits, worst first. */
public enum Face {
    /** A wound. As the last wound, it destroys. */
    KILL("Kill"),
    /** A wound. As the last wound, it sends the unit to the infirmary. */
    DISRUPT("Disrupt"),
    /** Moves the unit to an adjacent area. */
    PUSH("Push"),
    /** In defence, cancels a hit. */
    SHIELD("Shield"),
    BLANK("Blank");

    private final String title;

    Face(String title) {
        this.title = title;
    }

    @Override
    public String toString() {
        return title;
    }
}
