package io.github.hasard.cli.bots;

import io.github.hasard.bot.Bots;
import io.github.hasard.bot.Lineup;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Names;
import io.github.hasard.game.Game;
import io.github.hasard.game.Player;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bots that a command can seat: the built-in ones, and those that its command line gave. Only {@link #admit} can
 * bring in code, so every other method is safe for a name that came in a request. Once all are admitted, it can be shared
 * between threads.
 */
public final class KnownBots {
    /** For a user's bot when no clock is given, so that one that hangs is never waited on for ever. */
    private static final Duration USUAL_CLOCK = Duration.ofSeconds(10);

    private static final Duration JAVA_WARM_UP = Duration.ofSeconds(1);
    private static final Duration PROGRAM_WARM_UP = Duration.ofSeconds(5);
    private static final Pattern NAMED = Pattern.compile("(?s)([\\p{L}\\p{N}_.-]+) *= *(.*)");
    private static final Pattern OWN = Pattern.compile("(?is)(java|class|cmd): *(.*)");

    /** Makes players for any game that the bot can play. */
    interface Source {
        <V extends View> Supplier<Player<V>> playersOf(Game<?, V> game);
    }

    private record Admitted(String spelling, Source source, Option<Duration> clock, Duration warmUp) {}

    private final Console console;
    private final Option<Duration> clock;
    private final boolean features;
    private Map<String, Admitted> admitted = LinkedHashMap.empty();

    KnownBots(Console console, Option<Duration> clock, boolean features) {
        this.features = features;
        this.console = console;
        this.clock = clock;
    }

    /**
     * Takes in a bot from the command line, as {@code BOT} or {@code NAME=BOT}, and compiles it if need be.
     *
     * @return the name that it now goes by
     * @throws IllegalArgumentException if it cannot be loaded, or the name is taken
     */
    public String admit(String typed) {
        Matcher named = NAMED.matcher(typed.strip());
        boolean hasName = named.matches();
        String name = hasName ? named.group(1) : typed.strip();
        String spelling = hasName ? named.group(2) : name;
        boolean reserved = Names.same(name, "human") || Catalogue.BOTS.exists(taken -> Names.same(name, taken));
        if ((hasName && reserved)
                || admitted.get(name).exists(earlier -> !earlier.spelling().equals(spelling))) {
            throw new IllegalArgumentException("The name " + Names.quote(name) + " is taken. Give that bot another.");
        }
        if (!admitted.containsKey(name) && (hasName || OWN.matcher(spelling).matches())) {
            admitted = admitted.put(name, load(name, spelling));
        }
        return name;
    }

    /** The names of the built-in bots, and then of those admitted. */
    public Seq<String> names() {
        return Catalogue.BOTS.appendAll(admitted.keySet());
    }

    /**
     * The players of a match, each on its clock. Close it when the match is dropped: it closes itself at the end.
     *
     * @param names of the bot in each seat that has one
     * @throws IllegalArgumentException if a name is unknown, or its bot does not play this game
     */
    public <V extends View> Lineup<V> lineup(Game<?, V> game, Map<Seat, String> names) {
        return names.foldLeft(Lineup.of(game), (lineup, seat) -> lineup.with(seat._1, players(game, seat._2)));
    }

    /**
     * Makes a bot's players, each for one seat of one game. Whoever seats one closes it, as an arena does.
     *
     * @throws IllegalArgumentException if the name is unknown, or its bot does not play this game
     */
    public <V extends View> Supplier<Player<V>> players(Game<?, V> game, String name) {
        Admitted bot = Names.find(name, admitted, entry -> entry._1)
                .map(entry -> entry._2)
                .getOrElse(() -> builtIn(name));
        Supplier<Player<V>> players = bot.source().playersOf(game);
        return bot.clock().isEmpty()
                ? players
                : Bots.onClock(players, bot.clock().get(), bot.warmUp());
    }

    private Admitted load(String name, String spelling) {
        Matcher own = OWN.matcher(spelling);
        if (!own.matches()) {
            return builtIn(spelling);
        }
        String kind = own.group(1).toLowerCase(Locale.ROOT);
        String what = own.group(2);
        if (what.isEmpty()) {
            throw new IllegalArgumentException(
                    "Nothing follows " + kind + ":. Write java:FILE.java, class:NAME or cmd:COMMAND.");
        }
        var chatter = new Chatter(name, console);
        Option<Duration> limit = clock.orElse(Option.some(USUAL_CLOCK));
        if (kind.equals("cmd")) {
            return new Admitted(spelling, ProgramPlayer.source(what, chatter, features), limit, PROGRAM_WARM_UP);
        }
        Class<?> type = kind.equals("java") ? JavaFile.compile(Path.of(what)) : BotClass.named(what);
        return new Admitted(spelling, new BotClass(type, chatter), limit, JAVA_WARM_UP);
    }

    private Admitted builtIn(String name) {
        if (OWN.matcher(name).matches()) {
            throw new IllegalArgumentException("The bot " + Names.quote(name)
                    + " was not given on the command line. The bots are: " + names().mkString(", ") + ".");
        } else if (!Catalogue.isBuiltIn(name)) {
            throw new IllegalArgumentException(Names.unknown("bot", name, names())
                    + (name.matches(".*[./ ].*") ? " Your own is java:FILE.java, class:NAME or cmd:COMMAND." : ""));
        }
        var source = new Source() {
            @Override
            public <V extends View> Supplier<Player<V>> playersOf(Game<?, V> game) {
                Player<V> player = Player.of(Catalogue.builtIn(game, name));
                return () -> player;
            }
        };
        return new Admitted(name, source, clock, JAVA_WARM_UP);
    }
}
