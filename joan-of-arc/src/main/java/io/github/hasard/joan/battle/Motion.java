package io.github.hasard.joan.battle;

/** A way in which a unit comes to stand in an area. */
public enum Motion {
    DEPLOY("is deployed in", false),
    MOVE("moves to", true),
    PUSH("is pushed to", true),
    ADVANCE("advances into", true),
    RALLY("rallies in", false),
    STAND("stands up in", false),
    PASSAGE("takes the secret passage to", true),
    FIREPLACE("crosses the fireplace to", true),
    /** The King, led or called. */
    FOLLOW("follows to", false),
    /** Out of concealment. */
    EMERGE("comes out of hiding in", true),
    /** Distracted, bribed or recruited. */
    LURE("is lured to", true),
    /** By a tracker, to the units that it has found. */
    PURSUE("gives chase to", true),
    /** Joan, recaptured. */
    IMPRISON("is locked up in", false);

    private final String phrase;
    private final boolean travels;

    Motion(String phrase, boolean travels) {
        this.phrase = phrase;
        this.travels = travels;
    }

    /** Whether the unit counts as moving into the area, rather than being put there. */
    public boolean travels() {
        return travels;
    }

    String phrase() {
        return phrase;
    }
}
