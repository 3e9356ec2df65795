package io.github.hasard.cli.serve;

import io.github.hasard.data.Names;
import io.vavr.control.Option;
import java.util.HashMap;

/** The matches that one {@code serve} holds, by name. The unnamed one is under the empty name. */
final class Matches implements AutoCloseable {
    private final java.util.Map<String, Served<?, ?>> byName = new HashMap<>();
    private final int most;

    Matches(int most) {
        this.most = most;
    }

    Served<?, ?> get(String name) {
        return Option.<Served<?, ?>>of(byName.get(name))
                .getOrElseThrow(() -> new Refused(
                        "no-game",
                        (name.isEmpty() ? "There is no game yet" : "There is no match called " + Names.quote(name))
                                + ": send new or load first."));
    }

    /** Refuses a new name when there is no room for it. */
    void requireRoomFor(String name) {
        if (byName.size() >= most && !byName.containsKey(name)) {
            throw new Refused(
                    "too-many-matches",
                    "The limit of " + most + " matches is reached. Close one, or raise --max-matches.");
        }
    }

    /** The bots of a match that this replaces are closed. */
    void put(String name, Served<?, ?> served) {
        Served<?, ?> earlier = byName.put(name, served);
        if (earlier != null && !earlier.bots().equals(served.bots())) {
            earlier.bots().close();
        }
    }

    @Override
    public void close() {
        byName.values().forEach(served -> served.bots().close());
    }

    void close(String name) {
        get(name).bots().close();
        byName.remove(name);
    }
}
