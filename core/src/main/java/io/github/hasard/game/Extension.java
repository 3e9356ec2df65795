package io.github.hasard.game;

/**
 * A rule from outside the library, which {@link Game#extendedBy} adds to a game. Implement the interface that the game
 * exports for it.
 *
 * <p>A record holds the id and the version, and never a class to load. Two extensions with one id and version must play
 * alike. List one as a service of this type, and {@link Games} finds it for the records that need it.
 */
public interface Extension {
    /** Its name in records and on the command line, such as {@code rain-of-arrows}. */
    String id();

    /** From 1. Raise it when a change would alter what a saved game means. */
    default int version() {
        return 1;
    }

    /** What it does, in sentences. */
    String describe();

    /** The kinds of any decisions, moves and events of its own. */
    default Kinds kinds() {
        return Kinds.none();
    }
}
