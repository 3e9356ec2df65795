package io.github.hasard.game;

/**
 * A module's games, as a service that {@link Games} finds. Name the class in the jar's
 * {@code META-INF/services/io.github.hasard.game.GameProvider} and, if it is a module, under {@code provides}.
 */
public interface GameProvider {
    /** The {@link Game#id ids} of its games. */
    Iterable<String> ids();

    /** The game with one of those ids, as it starts with no options. */
    Game<?, ?> game(String id);
}
