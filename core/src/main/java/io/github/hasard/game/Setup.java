package io.github.hasard.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;

/**
 * All that fixes a game before its first move. A record stores it whole, so later changes to the default data leave old
 * records as they were.
 *
 * @param game the game's id, such as {@code edward-i}
 * @param revision of the rules, from 1. A fix that would change what an old record means applies from a new revision
 * @param options an object that holds what the players chose, such as {@code "players": 4}; absent keys take defaults
 * @param extensions the rules added from outside the library
 */
public record Setup(String game, int revision, Json options, Data data, Extensions extensions) {
    /** A set-up with no extensions. */
    public Setup(String game, int revision, Json options, Data data) {
        this(game, revision, options, data, Extensions.none());
    }

    /** This set-up under a game's own id. */
    public Setup withGame(String game) {
        return new Setup(game, revision, options, data, extensions);
    }

    /** This set-up with all its extensions replaced. {@link Game#with} checks them. */
    public Setup withExtensions(Extensions extensions) {
        return new Setup(game, revision, options, data, extensions);
    }

    /** This set-up under another revision of the rules. {@link Game#with} checks it. */
    public Setup withRevision(int revision) {
        return new Setup(game, revision, options, data, extensions);
    }

    /**
     * The check that every {@link Game#with} begins with.
     *
     * @return this set-up
     * @throws DataException naming both revisions, unless this one is from 1 to {@code latest}
     */
    public Setup requireRevisionUpTo(int latest) {
        if (revision < 1 || revision > latest) {
            throw new DataException(
                    "",
                    "revision",
                    "This follows revision " + revision + " of the rules, but this version of Hasard knows only"
                            + (revision < 1
                                    ? " revisions from 1 up to revision " + latest + "."
                                    : " up to revision " + latest + ". Use a newer version."));
        }
        return this;
    }

    /** This set-up with all its options replaced. {@link Game#with} checks them. */
    public Setup withOptions(Json options) {
        return new Setup(game, revision, options, data, extensions);
    }

    /** This set-up with all its data replaced. {@link Game#with} checks it. */
    public Setup withData(Data data) {
        return new Setup(game, revision, options, data, extensions);
    }
}
