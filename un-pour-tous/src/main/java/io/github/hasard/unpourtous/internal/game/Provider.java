package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.game.Game;
import io.github.hasard.game.GameProvider;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import java.util.function.Supplier;

/** This module's games, by id. */
public final class Provider implements GameProvider {
    private static final Map<String, Supplier<Game<?, ?>>> GAMES = LinkedHashMap.<String, Supplier<Game<?, ?>>>empty()
            .put("un-pour-tous/skirmish", UnPourTous::skirmish)
            .put("un-pour-tous/duel", UnPourTous::duel)
            .put("un-pour-tous/campaign", UnPourTous::campaign)
            .put("un-pour-tous/aftermath", UnPourTous::aftermath);

    @Override
    public Iterable<String> ids() {
        return GAMES.keySet();
    }

    @Override
    public Game<?, ?> game(String id) {
        return GAMES.get(id).get().get();
    }
}
