package io.github.hasard.coverage;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;
import java.util.random.RandomGenerator;

/** Plays one module's games, and counts what comes up in them. */
abstract class Survey {
    final Census census = new Census();

    private final Kinds kinds;
    private Curiosity curiosity = new Curiosity();
    private int played;

    Survey(Class<?> entry) {
        kinds = new Kinds(census, entry);
    }

    /** Plays some games of a kind: at random, by the heuristic, and twice by a curious heuristic, in turn. */
    final <S, V extends View> void play(Game<S, V> game, int games) {
        Bot<? super V> heuristic = Bots.heuristic(game);
        for (int i = 0; i < games; i++) {
            if (played % 60 == 0) {
                curiosity = new Curiosity();
            }
            Bot<? super V> bot = switch (played % 4) {
                case 0 -> Bots.random();
                case 1 -> heuristic;
                default -> curiosity.before(heuristic);
            };
            Match<S, V> match = Match.start(game, Seed.of(played++)).playOut(bot);
            kinds.count(match);
            count(match);
        }
    }

    final int played() {
        return played;
    }

    /** Counts the module's own cards and abilities. */
    abstract void count(Match<?, ?> match);

    static <T> T any(Seq<T> all, RandomGenerator random) {
        return all.get(random.nextInt(all.size()));
    }

    /** The entries of one of the data's tables. */
    static Seq<Tuple2<String, Json>> table(Json data, String key) {
        return data.get(key)
                .toList()
                .flatMap(Json::entries)
                .reject(entry -> Names.same(entry._1, "source") || Names.same(entry._1, "note"));
    }

    static Seq<String> keys(Json data, String key) {
        return table(data, key).map(Tuple2::_1);
    }
}
