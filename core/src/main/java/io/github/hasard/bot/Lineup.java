package io.github.hasard.bot;

import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Player;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The players of one match, in some or all of its seats: what a host keeps beside the match. It makes them, tells them of
 * the start and the end, and closes those that are {@link AutoCloseable}. A player that throws, or whose move is refused,
 * forfeits. Once a player's move has been undone, all are made afresh. It is for one thread at a time.
 *
 * @param <V> the game's view
 */
public final class Lineup<V extends View> implements AutoCloseable {
    record Fault(Seat seat, String reason) {}

    private final Game<?, V> game;
    private final Map<Seat, Supplier<Player<V>>> makers;

    /** By seat. Until the players are made, and once they are closed, there are none. */
    private final @Nullable Player<V>[] players;

    private boolean started;
    /** The length of the match at a player's latest decision. */
    private int lastAsked = -1;

    private int moves;
    private Option<Fault> fault = Option.none();

    @SuppressWarnings("unchecked") // The array never leaves this class.
    private Lineup(Game<?, V> game, Map<Seat, Supplier<Player<V>>> makers) {
        this.game = game;
        this.makers = makers;
        this.players = (Player<V>[]) new Player<?>[game.seats().size()];
    }

    /** A line-up with every seat free. */
    public static <V extends View> Lineup<V> of(Game<?, V> game) {
        return new Lineup<>(game, LinkedHashMap.empty());
    }

    /**
     * A new line-up, in which a seat is taken too.
     *
     * @param players makes a player, as {@code MyBot::new} does
     * @throws IllegalArgumentException if the seat is not one of the game's
     */
    public Lineup<V> with(Seat seat, Supplier<? extends Player<? super V>> players) {
        seat.requireAmong(game.seats());
        return new Lineup<>(game, makers.put(seat, () -> narrow(players.get())));
    }

    /** Whether a player has this seat. */
    public boolean takes(Seat seat) {
        return makers.containsKey(seat);
    }

    /**
     * Lets the players move until a free seat must decide, real dice are needed or the game ends. Call it after every
     * change to the match, the one that ends it included.
     */
    public <S> Match<S, V> playOn(Match<S, V> match) {
        Match<S, V> next = step(match);
        while (next.turn() instanceof Turn.Decision decision && takes(decision.seat())) {
            next = step(next);
        }
        return next;
    }

    /** As {@link #playOn}, but it stops after one move. */
    public <S> Match<S, V> step(Match<S, V> match) {
        if (match.length() <= lastAsked) {
            close();
        }
        Match<S, V> next = started || match.isOver() ? match : start(match);
        if (next.turn() instanceof Turn.Decision decision) {
            Player<V> player = players[decision.seat().index()];
            next = player == null ? next : move(next, decision.seat(), player);
        }
        if (next.turn() instanceof Turn.Over over) {
            end(over.result());
        }
        return next;
    }

    /** Closes the players, who are not told of an end. If play goes on, new ones are made. */
    @Override
    public void close() {
        for (int i = 0; i < players.length; i++) {
            if (players[i] instanceof AutoCloseable open) {
                heedless(open);
            }
            players[i] = null;
        }
        started = false;
        lastAsked = -1;
    }

    /** How many moves the players have made. */
    int moves() {
        return moves;
    }

    /** Who forfeited last, and why. */
    Option<Fault> fault() {
        return fault;
    }

    @SuppressWarnings("unchecked") // A player is only ever given views, and those of its own game.
    static <V extends View> Player<V> narrow(Player<? super V> player) {
        return (Player<V>) player;
    }

    /** Why a player that threw this forfeits, with the line of its own code if the stack shows one. */
    static String reason(Throwable thrown) {
        if (thrown instanceof ForfeitException) {
            return String.valueOf(thrown.getMessage());
        }
        return "it threw " + thrown
                + Array.of(thrown.getStackTrace())
                        .find(frame ->
                                !frame.getClassName().matches("(java|jdk|sun|io\\.vavr|io\\.github\\.hasard)\\..*"))
                        .filter(frame -> frame.getLineNumber() > 0)
                        .map(frame -> " (" + frame.getFileName() + ":" + frame.getLineNumber() + ")")
                        .getOrElse("");
    }

    private <S> Match<S, V> start(Match<S, V> match) {
        started = true;
        for (var maker : makers) {
            try {
                Player<V> player = maker._2.get();
                players[maker._1.index()] = player;
                player.start(match.game(), maker._1);
            } catch (Throwable thrown) {
                return forfeit(match, maker._1, reason(thrown));
            }
        }
        return match;
    }

    /** Only the player's own failures are caught: a fault in the game is nobody's forfeit. */
    private <S> Match<S, V> move(Match<S, V> match, Seat seat, Player<V> player) {
        lastAsked = match.length();
        Move move;
        try {
            move = player.choose(match.situation());
            if (move == null || (!isListed(move, match) && move.text() == null)) {
                return forfeit(match, seat, "it returned no move.");
            }
        } catch (Throwable thrown) {
            return forfeit(match, seat, reason(thrown));
        }
        Either<Refusal, Match<S, V>> next = match.play(move);
        if (next.isLeft()) {
            return forfeit(match, seat, "its move was refused. " + next.getLeft());
        }
        moves++;
        return next.get();
    }

    @SuppressWarnings("ReferenceEquality") // It only spares the game's own moves a check.
    private static boolean isListed(Move move, Match<?, ?> match) {
        return match.moves().exists(listed -> listed == move);
    }

    private <S> Match<S, V> forfeit(Match<S, V> match, Seat seat, String reason) {
        fault = Option.some(new Fault(seat, reason));
        return match.forfeit(seat, reason).get();
    }

    private void end(Result result) {
        for (Player<V> player : players) {
            if (player != null) {
                heedless(() -> player.end(result));
            }
        }
        close();
    }

    /** Once the game is decided, a player's failure can change nothing. */
    private static void heedless(AutoCloseable lastCall) {
        try {
            lastCall.close();
        } catch (Throwable ignored) {
            // The result stands.
        }
    }
}
