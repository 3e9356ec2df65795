package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Player;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A tournament between bots, which change sides each game. A game's seed follows from its number, so any number of
 * threads, and any split into ranges, gives the same games. A bot that throws or plays an illegal move forfeits that game.
 *
 * <p>Three or more bots in a game of two sides play a round robin, which is always {@link #paired}. Its games are numbered
 * round by round: in each round, every two bots meet once.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Arena<S, V extends View> {
    private record Listeners<S, V extends View>(Consumer<Bout> ofBouts, BiConsumer<Bout, Match<S, V>> ofMatches) {}

    private record Played<S, V extends View>(Bout bout, Match<S, V> match, boolean forfeited) {}

    private final Game<S, V> game;
    private final Seed seed;
    private final Seq<Entrant<V>> entrants;
    private final int threads;
    private final boolean paired;
    private final Listeners<S, V> listeners;

    private Arena(
            Game<S, V> game,
            Seed seed,
            Seq<Entrant<V>> entrants,
            int threads,
            boolean paired,
            Listeners<S, V> listeners) {
        this.game = game;
        this.seed = seed;
        this.entrants = entrants;
        this.threads = threads;
        this.paired = paired;
        this.listeners = listeners;
    }

    /** An arena on all cores. {@link #enter} one bot for each side, or more for a round robin. */
    public static <S, V extends View> Arena<S, V> of(Game<S, V> game, Seed seed) {
        int cores = Runtime.getRuntime().availableProcessors();
        return new Arena<>(game, seed, Array.empty(), cores, false, new Listeners<>(bout -> {}, (bout, match) -> {}));
    }

    /** Adds a bot, which plays all the seats of its side. It must be safe to call from several threads. */
    public Arena<S, V> enter(String name, Bot<? super V> bot) {
        return enter(name, () -> Player.<V>of(bot));
    }

    /** Adds a player, such as {@code MyBot::new}. One is made for each seat of its side in each game. */
    public Arena<S, V> enter(String name, Supplier<? extends Player<? super V>> players) {
        return new Arena<>(game, seed, entrants.append(new Entrant<V>(name, players)), threads, paired, listeners);
    }

    /**
     * This arena on so many threads, which changes no result.
     *
     * @throws IllegalArgumentException for fewer than one
     */
    public Arena<S, V> onThreads(int threads) {
        if (threads < 1) {
            throw new IllegalArgumentException("The arena needs at least one thread, not " + threads + ".");
        }
        return new Arena<>(game, seed, entrants, threads, paired, listeners);
    }

    /** This arena with each seed played once from each side, so that much of the luck cancels out. */
    public Arena<S, V> paired() {
        return new Arena<>(game, seed, entrants, threads, true, listeners);
    }

    /** Reports each game as it ends, on the thread that played it. */
    public Arena<S, V> reportingTo(Consumer<Bout> listener) {
        return new Arena<>(game, seed, entrants, threads, paired, new Listeners<>(listener, listeners.ofMatches()));
    }

    /** Hands over each match as it was played, forfeit and all, to save or to study. The arena keeps none. */
    public Arena<S, V> watchedBy(BiConsumer<Bout, Match<S, V>> watcher) {
        return new Arena<>(game, seed, entrants, threads, paired, new Listeners<>(listeners.ofBouts(), watcher));
    }

    /**
     * Plays so many games, or rounds of a round robin, and waits for them all.
     *
     * @throws IllegalArgumentException if the number of bots does not suit the game's sides
     */
    public Standings play(int games) {
        return play(0, games);
    }

    /** Plays the games or rounds numbered from {@code first}. Ranges can be run apart and {@link Standings#plus added up}. */
    public Standings play(int first, int games) {
        Schedule schedule = schedule(paired);
        if (first < 0 || games < 0 || ((long) first + games) * schedule.pairings() > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("Cannot play " + games + " games from number " + first + ".");
        }
        Bout[] bouts = new Bout[games * schedule.pairings()];
        try (var crew = new Crew(threads)) {
            crew.run(bouts.length, i -> {
                bouts[i] = report(run(schedule, first * schedule.pairings() + i));
                return true;
            });
        }
        return new Standings(entrants.map(Entrant::name), Array.of(bouts));
    }

    /**
     * Plays {@link #paired} games until it is clear whether the first bot is the stronger of two. Games are counted and
     * reported in order, so any number of threads stops at the same one.
     *
     * @param worthless a gain in Elo points that is not worth having, such as 0
     * @param worthwhile a larger gain that is, such as 20
     * @param mostGames where to give up
     * @throws IllegalArgumentException unless two bots have been entered for two sides, and the gains are in order
     */
    public Comparison compare(double worthless, double worthwhile, int mostGames) {
        if (entrants.size() != 2 || game.sides().size() != 2) {
            throw new IllegalArgumentException("A comparison is of two bots, in a game of two sides.");
        }
        Schedule schedule = schedule(true);
        var test = new Sprt(worthless, worthwhile);
        var bouts = new ArrayList<Bout>();
        var early = new HashMap<Integer, Played<S, V>>();
        try (var crew = new Crew(threads)) {
            crew.run(mostGames - mostGames % 2, number -> {
                Played<S, V> played = run(schedule, number);
                synchronized (test) {
                    early.put(number, played);
                    while (test.isOpen() && early.containsKey(bouts.size())) {
                        bouts.add(report(early.remove(bouts.size())));
                        if (bouts.size() % 2 == 0) {
                            test.add(bouts.get(bouts.size() - 2).points(0)
                                    + bouts.get(bouts.size() - 1).points(0));
                        }
                    }
                    return test.isOpen();
                }
            });
        }
        return test.of(new Standings(entrants.map(Entrant::name), Array.ofAll(bouts)));
    }

    /**
     * Plays one game again, to study. A forfeited one stops where the bot failed. It is the same game only if the bots
     * take all their chance from the seed and read no clock: {@link #watchedBy} gives the games themselves.
     */
    public Match<S, V> replay(int number) {
        Played<S, V> played = run(schedule(paired), number);
        return played.forfeited() ? played.match().undo().get() : played.match();
    }

    private Schedule schedule(boolean inPairs) {
        return new Schedule(game, seed, entrants.size(), inPairs);
    }

    private Bout report(Played<S, V> played) {
        listeners.ofMatches().accept(played.bout(), played.match());
        listeners.ofBouts().accept(played.bout());
        return played.bout();
    }

    private Played<S, V> run(Schedule schedule, int number) {
        Seq<String> sides = schedule.sides(number);
        Seed own = schedule.seed(number);
        try (Lineup<V> lineup = game.seats()
                .foldLeft(
                        Lineup.of(game),
                        (taken, seat) -> taken.with(seat, entrant(sides, seat).players()))) {
            Match<S, V> match = lineup.playOn(Match.start(game, own));
            Result ended = match.result();
            Result result = lineup.fault()
                    .map(fault -> new Result(
                            ended.ending(),
                            ended.winners(),
                            ended.scores(),
                            entrant(sides, fault.seat()).name() + " forfeits as "
                                    + fault.seat().side() + ": " + fault.reason()))
                    .getOrElse(ended);
            return new Played<>(
                    new Bout(number, own, sides, result, lineup.moves()),
                    match,
                    lineup.fault().isDefined());
        }
    }

    private Entrant<V> entrant(Seq<String> sides, Seat seat) {
        return entrants.get(sides.indexOf(seat.side()));
    }
}
