package io.github.hasard.edward.battle;

/** Where the Jack's hobilars come on: any edge but the English baseline, as their owner sees the table. */
public enum EntryPoint {
    BASELINE_LEFT,
    BASELINE_CENTRE,
    BASELINE_RIGHT,
    LEFT_FLANK_OWN_HALF,
    LEFT_FLANK_ENGLISH_HALF,
    RIGHT_FLANK_OWN_HALF,
    RIGHT_FLANK_ENGLISH_HALF;

    /** Whether it is on a flank, and not on the owner's baseline. */
    public boolean isOnAFlank() {
        return compareTo(BASELINE_RIGHT) > 0;
    }
}
