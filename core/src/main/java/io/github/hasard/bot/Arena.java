package io.github.hasard.bot;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/**
 * A tournament between bots, which change sides each game. Each game has a seed of its own, so any number of threads,
 * and any split into ranges, gives the same games. A bot that throws or plays an illegal move forfeits that game.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Arena<S, V extends View> {
    private final Game<S, V> game;
    private final Seed seed;
    private final Seq<Entrant<V>> entrants;
    private final int threads;
    private final Consumer<Bout> listener;

    private Arena(Game<S, V> game, Seed seed, Seq<Entrant<V>> entrants, int threads, Consumer<Bout> listener) {
        this.game = game;
        this.seed = seed;
        this.entrants = entrants;
        this.threads = threads;
        this.listener = listener;
    }

    /** An arena on all cores. {@link #enter} one bot for each side. */
    public static <S, V extends View> Arena<S, V> of(Game<S, V> game, Seed seed) {
        return new Arena<>(game, seed, Array.empty(), Runtime.getRuntime().availableProcessors(), bout -> {});
    }

    /** Adds a bot, which plays all the seats of its side. It must be safe to call from several threads. */
    public Arena<S, V> enter(String name, Bot<? super V> bot) {
        return new Arena<>(game, seed, entrants.append(new Entrant<>(name, bot)), threads, listener);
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
        return new Arena<>(game, seed, entrants, threads, listener);
    }

    /** Reports each game as it ends, on the thread that played it. */
    public Arena<S, V> reportingTo(Consumer<Bout> listener) {
        return new Arena<>(game, seed, entrants, threads, listener);
    }

    /**
     * Plays so many games, numbered from 0, and waits for them all.
     *
     * @throws IllegalArgumentException unless one bot has been entered for each side
     */
    public Standings play(int games) {
        return play(0, games);
    }

    /** Plays the games numbered from {@code first}. Ranges can be run apart and {@link Standings#plus added up}. */
    public Standings play(int first, int games) {
        if (first < 0 || games < 0 || first + games < 0) {
            throw new IllegalArgumentException("Cannot play " + games + " games from number " + first + ".");
        }
        Bout[] bouts = new Bout[games];
        var next = new AtomicInteger();
        Runnable worker = () -> {
            try {
                for (int i = next.getAndIncrement(); i < games; i = next.getAndIncrement()) {
                    bouts[i] = run(first + i)._1;
                    listener.accept(bouts[i]);
                }
            } finally {
                // If the game itself failed, the other workers stop too.
                next.set(games);
            }
        };
        ExecutorService pool = Executors.newCachedThreadPool();
        try {
            Array.fill(Math.min(threads, games), () -> CompletableFuture.runAsync(worker, pool))
                    .forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        } finally {
            pool.shutdown();
        }
        return new Standings(entrants.map(Entrant::name), Array.of(bouts));
    }

    /** Plays one game again, to study or to save. A forfeited one stops where the bot failed. */
    public Match<S, V> replay(int number) {
        return run(number)._2;
    }

    private Tuple2<Bout, Match<S, V>> run(int number) {
        Seq<String> all = game.sides();
        if (entrants.size() != all.size()) {
            throw new IllegalArgumentException(game.id() + " needs one bot for each side (" + all.mkString(", ")
                    + "), not " + entrants.size() + ".");
        }
        Seq<String> sides = all.rotateLeft(number % all.size());
        Seq<Entrant<V>> bySeat = game.seats()
                .map(seat -> entrants.get(sides.indexOf(seat.side())))
                .toArray();
        Seed own = seed.branch(number);
        Match<S, V> match = Match.start(game, own);
        int decisions = 0;
        while (match.turn() instanceof Turn.Decision decision) {
            Entrant<V> entrant = bySeat.get(decision.seat().index());
            Either<String, Match<S, V>> next = move(match, entrant.bot());
            if (next.isLeft()) {
                String side = decision.seat().side();
                var forfeit = new Result(
                        "forfeit",
                        all.remove(side),
                        all.toLinkedMap(name -> name, name -> 0),
                        entrant.name() + " forfeits as " + side + ": " + next.getLeft());
                return Tuple.of(new Bout(number, own, sides, forfeit, decisions), match);
            }
            match = next.get();
            decisions++;
        }
        return Tuple.of(new Bout(number, own, sides, match.result(), decisions), match);
    }

    /** Only the bot's own failures are caught: a fault in the game is nobody's forfeit. */
    private Either<String, Match<S, V>> move(Match<S, V> match, Bot<? super V> bot) {
        Move move;
        try {
            move = Objects.requireNonNull(match.ask(bot), "no move was returned");
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            return Either.left("it threw " + e);
        }
        return match.play(move).mapLeft(refusal -> "its move was refused. " + refusal);
    }
}
