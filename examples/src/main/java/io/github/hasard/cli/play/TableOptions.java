package io.github.hasard.cli.play;

import io.github.hasard.cli.bots.BotOptions;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.cli.setup.Seating;
import io.github.hasard.data.Names;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** The flags that say who plays, and who throws the dice. */
public final class TableOptions {
    public enum Thrower {
        SEEDED,
        MANUAL
    }

    /** When a move may be taken back. */
    public enum Undo {
        /** Only while nobody can have gained by it. */
        FAIR,
        FREE
    }

    @CommandLine.Option(
            names = "--seat",
            paramLabel = "SEAT=human|BOT",
            description = "Who takes a seat or a side. Bots: " + BotOptions.BOTS + ".")
    java.util.Map<String, String> seats = new java.util.LinkedHashMap<>();

    @CommandLine.Mixin
    BotOptions botOptions = new BotOptions();

    @CommandLine.Option(
            names = "--seed",
            paramLabel = "N",
            description = "Repeats the same dice and the same bots' moves.")
    @Nullable
    Long seed;

    @CommandLine.Option(names = "--dice", paramLabel = "manual", description = "Asks what real dice and cards show.")
    Thrower dice = Thrower.SEEDED;

    @CommandLine.Option(
            names = "--undo",
            paramLabel = "free|fair",
            description =
                    "With fair, undo is barred once dice have fallen, a secret has shown or another seat has moved.")
    Undo undo = Undo.FREE;

    /** Seats a match at the terminal. Seats not named are the heuristic's, but for the first if {@code firstIsHuman}. */
    public <S, V extends View> Sitting<S, V> seat(
            Console console, Match<S, V> match, boolean firstIsHuman, Option<Seed> saved) {
        Game<S, V> game = match.game();
        Map<Seat, String> players = Seating.of(game, LinkedHashMap.ofAll(seats));
        boolean addHuman = firstIsHuman && !players.values().exists(TableOptions::isHuman);
        Option<Seat> host = game.seats().find(seat -> addHuman && !players.containsKey(seat));
        KnownBots known = botOptions.known(console);
        Map<Seat, String> bots = game.seats()
                .filter(seat -> !host.contains(seat) && !players.get(seat).exists(TableOptions::isHuman))
                .toLinkedMap(seat -> seat, seat -> known.admit(players.getOrElse(seat, Catalogue.usualBot(game))));
        var sitting = new Sitting<>(
                console,
                match,
                known.lineup(game, bots),
                seed == null ? saved.getOrElse(() -> freshSeed(console)) : Seed.of(seed),
                dice == Thrower.MANUAL,
                undo);
        sitting.resumeNeeds(flags());
        return sitting;
    }

    /** Those that decide who plays and who throws, as a shell would take them. */
    private Seq<String> flags() {
        return LinkedHashMap.ofAll(seats)
                .map(seat -> seat._1 + "=" + seat._2)
                .map(seat -> "--seat " + (seat.matches("[\\w=:./-]+") ? seat : "'" + seat.replace("'", "'\\''") + "'"))
                .appendAll(Option.when(dice == Thrower.MANUAL, "--dice manual"))
                .appendAll(Option.when(undo == Undo.FAIR, "--undo fair"));
    }

    /** It is reported, so that the game can be repeated. */
    private static Seed freshSeed(Console console) {
        int fresh = new SecureRandom().nextInt(Integer.MAX_VALUE);
        console.warn("Seed " + fresh + ".");
        return Seed.of(fresh);
    }

    private static boolean isHuman(String player) {
        return Names.same(player, "human");
    }
}
