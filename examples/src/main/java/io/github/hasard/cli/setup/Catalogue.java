package io.github.hasard.cli.setup;

import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Search;
import io.github.hasard.data.Names;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.View;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Every game and bot that the command knows, by name. */
public final class Catalogue {
    /** The built-in bots, as help lists them. */
    public static final Seq<String> BOTS =
            List.of("random", "heuristic", "search", "search:ITERATIONS", "search:100ms");

    private static final Pattern BUDGET = Pattern.compile("(?i)search:([0-9]{1,7})( ?ms)?");

    private Catalogue() {}

    public static Seq<Game<?, ?>> games() {
        Games installed = Games.installed();
        return installed.ids().map(installed::get);
    }

    /** The game with an id, or an {@link IllegalArgumentException}. */
    public static Game<?, ?> game(String id) {
        return Games.installed().get(id);
    }

    /** The name of the bot that takes a seat for which none is named. */
    public static String usualBot(Game<?, ?> game) {
        return game.heuristic().isDefined() ? "heuristic" : "search";
    }

    public static boolean isBuiltIn(String name) {
        return BOTS.take(3).exists(plain -> Names.same(name, plain))
                || BUDGET.matcher(name).matches();
    }

    /** The built-in bot of a name, or an {@link IllegalArgumentException}. */
    public static <S, V extends View> Bot<? super V> builtIn(Game<S, V> game, String name) {
        if (Names.same(name, "random")) {
            return Bots.random();
        } else if (Names.same(name, "heuristic")) {
            return Bots.heuristic(game);
        } else if (Names.same(name, "search")) {
            return Bots.search(game);
        }
        Matcher budget = BUDGET.matcher(name);
        if (!budget.matches()) {
            throw new IllegalArgumentException(Names.unknown("bot", name, BOTS));
        }
        int amount = Integer.parseInt(budget.group(1));
        return budget.group(2) == null
                ? Bots.search(game, amount)
                : Search.of(game).within(Duration.ofMillis(amount));
    }
}
