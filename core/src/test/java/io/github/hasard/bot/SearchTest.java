package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.toy.Guess;
import io.github.hasard.toy.Nim;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.time.Duration;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SearchTest {
    private final Guess game = Guess.game();

    @Property(seed = "1", tries = 20)
    void itsChoiceCannotDependOnASecretAndASeedRepeatsIt(@ForAll long seed) {
        Seq<Move> choices = List.of("number 1", "number 2", "number 3", "number 3")
                .map(hidden ->
                        Match.start(game, Seed.of(seed)).play(hidden).get().ask(Bots.search(game, 30)));
        assertThat(choices.distinct()).hasSize(1);
    }

    @Property(seed = "2", tries = 20)
    void itFindsTheOnlyWinningMove(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int hidden) {
        // With the leak planted the seeker can see the number, and in a single round a right guess always wins.
        var open =
                Guess.withFault(Guess.Fault.VIEW_LEAKS).withData(Json.object().with("rounds", 1));
        var match =
                Match.start(open, Seed.of(seed)).play(new Guess.Call(hidden)).get();
        assertThat(match.ask(Bots.search(open, 12))).isEqualTo(new Guess.Call(hidden));
    }

    @net.jqwik.api.Tag("whole-games")
    @Property(seed = "3", tries = 12)
    void itsTreeExpectsTheOtherSidesBestReplies(@ForAll long seed, @ForAll @IntRange(min = 13, max = 15) int sticks) {
        var nim = new Nim(sticks);
        assertThat(Match.start(nim, Seed.of(seed)).ask(Bots.search(nim, 10_000)))
                .isEqualTo(new Guess.Call(sticks % 4));
    }

    @Tag("whole-games")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 7, 2000})
    void itPlaysLegallyOnAnyBudget(int iterations) {
        assertThat(Match.start(game, Seed.of(1))
                        .playOut(Bots.search(game, iterations))
                        .isOver())
                .isTrue();
    }

    @Test
    void aBudgetOfNothingIsRefused() {
        assertThatThrownBy(() -> Bots.search(game, 0)).hasMessageContaining("at least one iteration");
    }

    @Test
    void severalThreadsShareTheBudgetAndASeedRepeatsThem() {
        var nim = new Nim(10);
        var threads = ConcurrentHashMap.<Thread>newKeySet();
        var second = new CountDownLatch(2);
        var search = Search.of(nim).within(1_200).onThreads(3).withHorizon(1).withEvaluation((pile, seat) -> {
            if (threads.add(Thread.currentThread())) {
                second.countDown();
                assertThat(Try.of(() -> second.await(1, TimeUnit.MINUTES)).get())
                        .isTrue();
            }
            return (pile.sticks() % 4 == 0) == pile.seat().equals(seat) ? 0 : 1;
        });
        Analysis analysis = search.analyse(Match.start(nim, Seed.of(1)).situation());
        assertThat(analysis).returns(new Guess.Call(2), Analysis::move).returns(1_200L, Analysis::iterations);
        assertThat(search.analyse(Match.start(nim, Seed.of(1)).situation())).isEqualTo(analysis);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 2", "30000000, 1", "30000000, 2"})
    void aBudgetInTimeEndsEvenARolloutThatHasNoEnd(long nanos, int threads) {
        Wager endless = new Wager(3, (move, trial) -> 0.5).settledFrom(Integer.MAX_VALUE);
        Analysis analysis = Search.of(endless)
                .within(Duration.ofNanos(nanos))
                .onThreads(threads)
                .analyse(Match.start(endless, Seed.of(1)).situation());
        assertThat(analysis.iterations()).isZero();
        assertThat(analysis.move()).isIn(List.range(0, 3).map(Guess.Call::new));
    }

    @Test
    void aBudgetInTimeIsSpentOnAsManyIterationsAsFit() {
        var nim = new Nim(3);
        long start = System.nanoTime();
        Analysis analysis = Search.of(nim)
                .within(Duration.ofMillis(400))
                .analyse(Match.start(nim, Seed.of(1)).situation());
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isGreaterThanOrEqualTo(Duration.ofMillis(400));
        assertThat(analysis.candidates()).hasSize(3);
        assertThat(analysis.move()).isEqualTo(new Guess.Call(3));
    }

    @Test
    void anInterruptedSearchGivesThePolicysMove() {
        Wager wager = new Wager(3, (move, trial) -> move / 4.0).advised();
        Thread.currentThread().interrupt();
        int choice = wager.search(Integer.MAX_VALUE);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(choice).isZero();
    }
}
