package io.github.hasard.cli.table;

import io.github.hasard.bot.Lineup;
import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.serve.Refused;
import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.View;
import io.github.hasard.host.Protocol;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/** One match being played: changes take turns and are saved, and the bots move on a thread of their own. */
final class Table<S, V extends View> {
    /** Ctrl-C reaches a bot's program too. A forfeit waits this long, so that the table stops before it is saved. */
    private static final Duration GRACE = Duration.ofMillis(500);

    /** How soon a save that failed is tried again. */
    private static final Duration RETRY = Duration.ofSeconds(3);

    /**
     * How the table stands.
     *
     * @param version new at every change, so that a move made on an older one can be refused
     * @param era new whenever the past changes, and each time that the game is opened
     * @param trouble what has gone wrong in saving or in playing on, if anything
     */
    record Now<S, V extends View>(Match<S, V> match, String version, String era, String trouble) {}

    /** How the table stands, and one viewer's story up to there. */
    record Told<S, V extends View>(Now<S, V> now, Story<S> story) {}

    private final Folder folder;
    private final Console console;
    private final Protocol<S, V> protocol;
    private final Map<Seat, Story<S>> stories = new HashMap<>();
    private volatile Party party;
    private volatile Now<S, V> now;
    private boolean closed;

    private Table(Match<S, V> match, Party party, Folder folder, Console console) {
        this.folder = folder;
        this.console = console;
        this.party = party;
        protocol = Protocol.of(match.game());
        now = new Now<>(match, Party.newKey(), Party.newKey(), "");
    }

    /** @throws IllegalArgumentException if one of its bots is not known */
    static <S, V extends View> Table<S, V> open(
            Match<S, V> match, Party party, Folder folder, KnownBots known, Console console) {
        Lineup<V> bots = known.lineup(match.game(), party.bots(match.game()));
        var table = new Table<>(match, party, folder, console);
        var thread = new Thread(() -> table.runBots(bots), "bots of " + folder.name());
        thread.setDaemon(true);
        thread.start();
        return table;
    }

    static String summary(Match<?, ?> match) {
        return match.isOver() ? match.result().summary() : "";
    }

    String name() {
        return folder.name();
    }

    Party party() {
        return party;
    }

    Protocol<S, V> protocol() {
        return protocol;
    }

    Now<S, V> now() {
        return now;
    }

    /** How the table stands, if the version is the present one. */
    Now<S, V> at(String version) {
        Now<S, V> present = now;
        if (!present.version().equals(version)) {
            throw new Refused("stale", "The game has moved on since this page showed it, so nothing was done.");
        }
        return present;
    }

    /** Odds are worked out one at a time, so that no link can take every core. */
    Json odds(V view, Move move) {
        synchronized (protocol) {
            return protocol.odds(view, move);
        }
    }

    synchronized Told<S, V> toldTo(Seat viewer) {
        Story<S> story = stories.computeIfAbsent(viewer, none -> Story.of(viewer, now.match()))
                .upTo(now.match());
        stories.put(viewer, story);
        return new Told<>(now, story);
    }

    /** Makes a change and saves it, unless it is refused or a version is given that is no longer the present one. */
    synchronized void change(Option<String> version, Function<Match<S, V>, Either<Refusal, Match<S, V>>> change) {
        if (closed) {
            throw new Refused("not-found", "This game has been closed.");
        }
        commit(change.apply(version.map(this::at).getOrElse(now).match())
                .getOrElseThrow(refusal -> new Refused(refusal)));
    }

    /** Waits for so long at most while the version is the present one, and says whether the table is still open. */
    synchronized boolean await(String version, Duration patience) {
        long end = System.nanoTime() + patience.toNanos();
        try {
            while (!closed && now.version().equals(version) && end - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return !closed;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }

    private synchronized void commit(Match<S, V> next) {
        boolean undone = next.length() < now.match().length();
        if (undone) {
            stories.clear();
        }
        now = new Now<>(next, Party.newKey(), undone ? Party.newKey() : now.era(), save(next));
        notifyAll();
    }

    /** A failure does not end the game: a later save holds all that came before it. */
    private String save(Match<S, V> match) {
        try {
            folder.save(match.recordWithDice());
            Party after = party.withResult(summary(match));
            if (!after.equals(party)) {
                folder.save(after);
                party = after;
            }
            return "";
        } catch (IllegalArgumentException e) {
            if (now.trouble().isEmpty()) {
                console.warn(String.valueOf(e.getMessage()));
            }
            return "The last move could not be saved: the program's terminal says why. It keeps trying.";
        }
    }

    private synchronized void saveAgain() {
        if (!closed && !now.trouble().isEmpty()) {
            now = new Now<>(now.match(), now.version(), now.era(), save(now.match()));
        }
    }

    /** The bots think with the table unlocked, and their move is dropped if the game has changed meanwhile. */
    private void runBots(Lineup<V> bots) {
        try (bots) {
            boolean open = true;
            while (open) {
                Now<S, V> before = now;
                Match<S, V> match = before.match();
                if (match.isOver()) {
                    var unused = bots.step(match);
                } else if (match.decision().exists(due -> bots.takes(due.seat()))) {
                    Match<S, V> next = bots.step(match);
                    offer(before.version(), next, next.length() == match.length() ? GRACE : Duration.ZERO);
                }
                open = await(before.version(), before.trouble().isEmpty() ? Duration.ofHours(1) : RETRY);
                saveAgain();
            }
        } catch (RuntimeException fault) {
            console.warn("The rules of " + name() + " failed: " + fault);
            halt();
        }
    }

    private synchronized void offer(String version, Match<S, V> next, Duration delay) {
        if (await(version, delay) && now.version().equals(version)) {
            commit(next);
        }
    }

    private synchronized void halt() {
        now = new Now<>(
                now.match(), Party.newKey(), now.era(), "The bots cannot play on: the program's terminal says why.");
        notifyAll();
    }
}
