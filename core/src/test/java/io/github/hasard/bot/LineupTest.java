package io.github.hasard.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Player;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import io.github.hasard.toy.Guess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What a player is told and when, and what becomes of one that fails. */
class LineupTest {
    private final Game<Position<Guess.Board>, Guess.Sight> game =
            Guess.game().withData(Json.object().with("rounds", 2));
    private final Match<Position<Guess.Board>, Guess.Sight> start = Match.start(game, Seed.of(3));
    private final java.util.List<String> diary = new ArrayList<>();

    /** Calls 1, then 2, then 3, so its moves show what it remembers. */
    private class Diarist implements Player<View>, AutoCloseable {
        private int calls;
        private Seat seat;

        @Override
        public void start(Game<?, View> rules, Seat own) {
            seat = own;
            diary.add(seat + " starts");
        }

        @Override
        public Move choose(Situation<View> now) {
            diary.add(seat + " calls " + ++calls);
            return now.move("number " + calls);
        }

        @Override
        public void end(Result result) {
            diary.add(seat + " ends by " + result.ending());
        }

        @Override
        public void close() {
            diary.add(seat + " closes");
        }
    }

    private Lineup<Guess.Sight> seeker(Supplier<? extends Player<? super Guess.Sight>> players) {
        return Lineup.of(game).with(Guess.SEEKER, players);
    }

    private String forfeitOf(Supplier<? extends Player<? super Guess.Sight>> players) {
        Result result = seeker(players).playOn(start.playAll("number 1")).result();
        assertThat(result).returns("forfeit", Result::ending).returns(true, ended -> ended.isWonBy(Guess.HIDER));
        return result.summary();
    }

    @Test
    void aPlayerIsToldOfTheStartAndTheEndOnceAndRemembersInBetween() {
        var lineup = seeker(Diarist::new);
        var match = lineup.playOn(start);
        assertThat(diary).containsExactly("seeker starts");
        match = lineup.playOn(lineup.playOn(match.playAll("number 3")).playAll("number 3"));
        assertThat(lineup.playOn(match)).isSameAs(match);
        lineup.close();
        assertThat(diary)
                .containsExactly(
                        "seeker starts", "seeker calls 1", "seeker calls 2", "seeker ends by points", "seeker closes");
    }

    @Test
    void aMatchPlaysOutWithPlayersAndBotsTogether() {
        var end = start.playOut(new Diarist(), Player.of((view, moves, random) -> moves.last()));
        assertThat(end.record().entries())
                .containsExactly("hider: number 1", "seeker: number 3", "hider: number 2", "seeker: number 3");
        assertThat(diary).containsExactly("hider starts", "hider calls 1", "hider calls 2", "hider ends by points");
    }

    @Test
    void anArenaMakesAPlayerAfreshForEachGame() {
        Standings standings = Arena.of(game, Seed.of(1))
                .enter("diarist", Diarist::new)
                .enter("random", Bots.random())
                .onThreads(1)
                .play(3);
        assertThat(standings.forfeits()).containsOnly(0);
        assertThat(diary).filteredOn(line -> line.endsWith("calls 1")).hasSize(3);
        assertThat(diary).filteredOn(line -> line.endsWith("closes")).hasSize(3);
    }

    @Test
    void aPlayerWhoseMoveIsUndoneIsMadeAfresh() {
        var lineup = seeker(Diarist::new);
        var undone = lineup.playOn(start.playAll("number 3")).undo(Guess.HIDER).get();
        var unused = lineup.playOn(lineup.playOn(undone).playAll("number 2"));
        assertThat(diary)
                .containsExactly("seeker starts", "seeker calls 1", "seeker closes", "seeker starts", "seeker calls 1");
    }

    @Test
    void aPlayerHearsOfAResignation() {
        var lineup = seeker(Diarist::new);
        var unused = lineup.playOn(lineup.playOn(start).resign(Guess.HIDER).get());
        assertThat(diary).containsExactly("seeker starts", "seeker ends by resignation", "seeker closes");
    }

    @Test
    void everyWayOfFailingIsAForfeitWithItsReason() {
        assertThat(forfeitOf(() -> now -> null)).isEqualTo("Seeker forfeits: it returned no move.");
        assertThat(forfeitOf(() -> now -> () -> null)).isEqualTo("Seeker forfeits: it returned no move.");
        assertThat(forfeitOf(() -> now -> new Guess.Call(9))).contains("its move was refused", "number 9");
        assertThat(forfeitOf(() -> now -> now.move("dance"))).contains("\"dance\" is refused");
        assertThat(forfeitOf(() -> now -> {
                    throw new ForfeitException("it gives up.");
                }))
                .isEqualTo("Seeker forfeits: it gives up.");
        assertThat(forfeitOf(() -> {
                    throw new NoClassDefFoundError("Helper");
                }))
                .contains("it threw java.lang.NoClassDefFoundError: Helper");
    }

    @Test
    void aFailureAtTheEndChangesNothing() {
        var end = seeker(() -> new Diarist() {
                    @Override
                    public void end(Result result) {
                        throw new IllegalStateException("too late");
                    }
                })
                .with(Guess.HIDER, Diarist::new)
                .playOn(start);
        assertThat(end.result().ending()).isEqualTo("points");
        assertThat(diary).contains("seeker closes", "hider ends by points");
    }

    @Test
    void aPlayerThatOutstaysItsClockForfeitsAndIsInterruptedAndClosed() throws InterruptedException {
        var interrupted = new CountDownLatch(1);
        var lineup = seeker(Bots.onClock(
                () -> new Diarist() {
                    @Override
                    public Move choose(Situation<View> now) {
                        if (!diary.contains("seeker calls 1")) {
                            return super.choose(now);
                        }
                        try {
                            Thread.sleep(Long.MAX_VALUE);
                        } catch (InterruptedException e) {
                            interrupted.countDown();
                        }
                        return null;
                    }
                },
                Duration.ofMillis(20),
                Duration.ofMinutes(1)));
        var end = lineup.playOn(lineup.playOn(start.playAll("number 3")).playAll("number 3"));
        assertThat(end.result().summary())
                .isEqualTo("Seeker forfeits: it ran out of time, taking more than 20 ms over a move.");
        assertThat(interrupted.await(1, TimeUnit.MINUTES)).isTrue();
        assertThat(diary).containsExactly("seeker starts", "seeker calls 1", "seeker closes");
    }

    @Test
    void aClockChangesNothingForAPlayerThatKeepsToIt() {
        Supplier<Player<Guess.Sight>> timed = Bots.onClock(Diarist::new, Duration.ofMinutes(1), Duration.ZERO);
        var end = seeker(timed).with(Guess.HIDER, timed).playOn(start);
        assertThat(end.record())
                .isEqualTo(start.playOut(new Diarist(), new Diarist()).record());
        assertThat(diary).contains("seeker closes", "hider closes");
        assertThatThrownBy(() -> Bots.onClock(Diarist::new, Duration.ZERO, Duration.ZERO))
                .hasMessageContaining("0 ms a move");
    }
}
