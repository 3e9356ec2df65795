package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.Collections;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Games keep routes and lines of sight, states their hashes, and rolls their odds, each worked out on first use. Here
 * several threads make that first use at once.
 */
class ThreadsTest {
    private static final int THREADS = 4;
    private static final int STEPS = 60;
    private static final ExecutorService POOL = Executors.newFixedThreadPool(THREADS);

    private record Reading<S, V extends View>(String seen, Match<S, V> next) {}

    static Seq<String> games() {
        return Catalogue.games().map(Game::id);
    }

    @AfterAll
    static void stop() {
        POOL.shutdownNow();
    }

    @ParameterizedTest
    @MethodSource("games")
    void threadsThatShareAGameAMatchAndItsStatesSeeWhatOneThreadSees(String id) throws Exception {
        check(Catalogue.game(id));
    }

    private static <S, V extends View> void check(Game<S, V> usual) throws Exception {
        Json afresh = Json.object().with("note", "Not the defaults, so nothing is worked out yet.");
        Match<S, V> alone = Match.startWithRealDice(usual);
        Match<S, V> shared = Match.startWithRealDice(usual.withData(afresh));
        var together = new CyclicBarrier(THREADS);
        while (!alone.isOver() && alone.length() < STEPS) {
            Reading<S, V> expected = read(alone);
            Match<S, V> now = shared;
            Callable<Reading<S, V>> task = () -> {
                together.await();
                return read(now);
            };
            var readings = POOL.invokeAll(Collections.nCopies(THREADS, task));
            shared = readings.get(alone.length() % THREADS).get().next();
            for (Future<Reading<S, V>> reading : readings) {
                assertThat(reading.get().seen()).isEqualTo(expected.seen());
                assertThat(reading.get().next().state()).isEqualTo(shared.state());
            }
            alone = expected.next();
        }
        assertThat(shared.record().entries()).isEqualTo(alone.record().entries());
    }

    /** Asks a position all that a player or a bot might, and moves on to one that nobody has looked at. */
    private static <S, V extends View> Reading<S, V> read(Match<S, V> match) {
        Game<S, V> game = match.game();
        var random = Seed.of(match.length()).generator();
        var seen = new StringBuilder();
        int hash = match.state().hashCode();
        Move move;
        if (match.turn() instanceof Turn.Decision decision) {
            V view = match.view(decision.seat());
            seen.append(decision.moves().map(Move::text).mkString())
                    .append(view.toJson())
                    .append(game.view(game.imagine(view, random), decision.seat())
                            .equals(view))
                    .append(game.evaluate(match.state(), decision.seat()));
            move = match.ask(Bots.heuristic(game));
        } else {
            move = game.parse(
                            match.state(),
                            ((Turn.Chance) match.turn()).sample(random).text())
                    .get();
        }
        Match<S, V> next = match.play(move).get();
        seen.append(hash == match.state().hashCode())
                .append(next.historySince(match.length())
                        .flatMap(ply -> ply.transition().events())
                        .map(Event::text)
                        .mkString(move.text(), "\n", ""));
        return new Reading<>(seen.toString(), next);
    }
}
