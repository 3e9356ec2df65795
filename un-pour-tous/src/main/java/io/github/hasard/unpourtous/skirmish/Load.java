package io.github.hasard.unpourtous.skirmish;

/** How near a weapon is to being shot. One that needs no loading is always ready. */
public enum Load {
    /** It is loaded. */
    READY,
    /** It needs a quiet turn to load. */
    EMPTY,
    /** It needs a quiet turn to clean, and then another to load. */
    FOULED
}
