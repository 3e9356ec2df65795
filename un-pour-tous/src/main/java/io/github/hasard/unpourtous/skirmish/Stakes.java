package io.github.hasard.unpourtous.skirmish;

/** What ends a game. */
public enum Stakes {
    /** One warband routs, retires or has nobody left. */
    THE_FIELD,
    /** The first duel to be decided. */
    HONOUR
}
