package io.github.hasard.edward.internal.game;

import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Game;
import io.github.hasard.game.GameProvider;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import java.util.function.Supplier;

/** This module's games, by id. */
public final class Provider implements GameProvider {
    private static final Map<String, Supplier<Game<?, ?>>> GAMES = LinkedHashMap.<String, Supplier<Game<?, ?>>>empty()
            .put("edward-i", EdwardI::campaign)
            .put("edward-i/event", EdwardI::event)
            .put("edward-i/campaign", EdwardI::contest)
            .put("edward-i/battle", EdwardI::battle);

    @Override
    public Iterable<String> ids() {
        return GAMES.keySet();
    }

    @Override
    public Game<?, ?> game(String id) {
        return GAMES.get(id).get().get();
    }
}
