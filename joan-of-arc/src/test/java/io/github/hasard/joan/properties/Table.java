package io.github.hasard.joan.properties;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Setup;
import io.github.hasard.game.View;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/**
 * How a game is set up and played, whatever its scenario.
 *
 * @param wealth the XP, Legend tokens and Scheme Points that each player starts with
 */
record Table(int players, int revision, int wealth, boolean purposeful, int seed) {

    static Arbitrary<Table> any() {
        return Combinators.combine(
                        Arbitraries.of(2, 4),
                        Arbitraries.of(2, 2, 1),
                        Arbitraries.integers().between(0, 8),
                        Arbitraries.of(false, true),
                        Arbitraries.integers().between(0, 999))
                .as(Table::new);
    }

    Table latest() {
        return new Table(players, 2, wealth, purposeful, seed);
    }

    Json tokens() {
        return Json.object()
                .with("reroll", Math.min(1, wealth))
                .with("xp", wealth)
                .with("legend", wealth)
                .with("scheme", wealth);
    }

    Setup applyTo(Setup setup) {
        return setup.withRevision(revision).withOptions(setup.options().with("players", players));
    }

    <S, V extends View> Bot<? super V> bot(Game<S, V> game) {
        return purposeful ? Bots.heuristic(game) : Bots.random();
    }

    <S, V extends View> Match<S, V> play(Game<S, V> game) {
        return Match.start(game, Seed.of(seed)).playOut(bot(game));
    }
}
