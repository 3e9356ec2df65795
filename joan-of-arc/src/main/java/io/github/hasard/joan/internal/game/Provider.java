package io.github.hasard.joan.internal.game;

import io.github.hasard.game.Game;
import io.github.hasard.game.GameProvider;
import io.github.hasard.joan.JoanOfArc;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import java.util.function.Supplier;

/** This module's games, by id. */
public final class Provider implements GameProvider {
    private static final Map<String, Supplier<Game<?, ?>>> GAMES = LinkedHashMap.<String, Supplier<Game<?, ?>>>empty()
            .put("joan-of-arc/chinon", JoanOfArc::chinon)
            .put("joan-of-arc/meung", JoanOfArc::meung)
            .put("joan-of-arc/compiegne", JoanOfArc::compiegne)
            .put("joan-of-arc/liberation", JoanOfArc::liberation)
            .put("joan-of-arc/campaign", JoanOfArc::campaign)
            .put("joan-of-arc/scenario", JoanOfArc::scenario);

    @Override
    public Iterable<String> ids() {
        return GAMES.keySet();
    }

    @Override
    public Game<?, ?> game(String id) {
        return GAMES.get(id).get().get();
    }
}
