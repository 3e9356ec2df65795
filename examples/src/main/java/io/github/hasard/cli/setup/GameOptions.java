package io.github.hasard.cli.setup;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Extension;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Setup;
import io.vavr.Tuple2;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that set a game up. */
public final class GameOptions {
    @CommandLine.Option(names = "--players", paramLabel = "2|4", description = "For Joan of Arc (default 2).")
    @Nullable
    Integer players;

    @CommandLine.Option(
            names = "--option",
            paramLabel = "KEY=VALUE",
            description = "One of the options that 'games' lists. @FILE as the value reads it from a JSON file.")
    Map<String, String> options = new LinkedHashMap<>();

    @CommandLine.Option(
            names = "--data",
            paramLabel = "FILE",
            description = "Figures to override, in the form that 'data' prints.")
    @Nullable
    Path data;

    @CommandLine.Option(names = "--rule", paramLabel = "ID", description = "Adds a house rule that 'games' lists.")
    java.util.List<String> rules = new ArrayList<>();

    public boolean areGiven() {
        return players != null || !options.isEmpty() || data != null || !rules.isEmpty();
    }

    public Game<?, ?> game(String id) {
        Json given = players == null ? Json.object() : Json.object().with("players", players);
        for (var option : options.entrySet()) {
            String value = option.getValue();
            given = given.with(option.getKey(), value.startsWith("@") ? Json.read(Path.of(value.substring(1))) : value);
        }
        return setUp(extended(id, rules), given, Option.of(data).map(Json::read));
    }

    /** A game with some of the installed house rules. */
    public static Game<?, ?> extended(String id, Iterable<String> rules) {
        Games installed = Games.installed();
        Game<?, ?> game = installed.get(id);
        for (String rule : rules) {
            game = game.extendedBy(Names.<Extension>find(rule, installed.extensions(), Extension::id)
                    .getOrElseThrow(() -> new IllegalArgumentException(
                            Names.unknown("rule", rule, installed.extensions().map(Extension::id))
                                    + " A rule is found on --classpath if META-INF/services/"
                                    + Extension.class.getName() + " names its class.")));
        }
        return game;
    }

    /** Applies options and data together, as an option may name something that only the data defines. */
    public static Game<?, ?> setUp(Game<?, ?> game, Json options, Option<Json> overrides) {
        Setup setup = game.setup();
        for (Tuple2<String, Json> option : options.entries()) {
            if (game.options().keySet().exists(key -> Names.same(key, option._1))) {
                setup = setup.withOptions(setup.options().without(option._1).with(option._1, option._2));
            } else if (!Names.same(option._1, "players")) {
                throw new IllegalArgumentException(Names.unknown(
                        "option of " + game.id(), option._1, game.options().keySet()));
            } else if (!option._2.text().contains(String.valueOf(game.seats().size()))) {
                throw new IllegalArgumentException(
                        game.id() + " is always for " + game.seats().size() + " players.");
            }
        }
        setup = setup.withData(overrides.map(game.data()::overriddenBy).getOrElse(game.data()));
        return setup.equals(game.setup()) ? game : game.with(setup);
    }
}
