package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MatchTest {
    private static final Bot<View> FIRST = (view, moves, random) -> moves.head();

    private final Guess game = Guess.game();

    @Test
    void aSeedsStreamIsSplitMix64() {
        // The reference implementation's first outputs for the seed 1234567.
        RandomGenerator random = Seed.of(1234567).generator();
        assertThat(new long[] {random.nextLong(), random.nextLong()})
                .containsExactly(6457827717110365317L, 3203168211198807973L);
    }

    @Property(seed = "1", tries = 50)
    void aBotsThinkingDoesNotChangeTheDice(@ForAll long seed) {
        Bot<View> wasteful = (view, moves, random) -> random.longs(10).sum() == 1 ? moves.last() : moves.head();
        assertThat(Match.start(game, Seed.of(seed)).playOut(wasteful).record())
                .isEqualTo(Match.start(game, Seed.of(seed)).playOut(FIRST).record());
    }

    @Test
    void differentSeedsGiveDifferentGames() {
        assertThat(List.range(0, 20)
                        .map(seed -> Match.start(game, Seed.of(seed))
                                .playOut(Bots.random())
                                .record())
                        .distinct())
                .hasSizeGreaterThan(15);
    }

    @Property(seed = "2", tries = 30)
    void undoGoesBackOverTheDiceToTheDecisionAndTheSameDiceFallAgain(@ForAll long seed) {
        var hidden = Match.start(game, Seed.of(seed)).play("number 2").get();
        var scored = hidden.play("number 2").get();
        assertThat(scored.undo().get().state()).isEqualTo(hidden.state());
        assertThat(scored.undo().get().play("number 2").get().state()).isEqualTo(scored.state());
        assertThat(hidden.undo().get().undo()).isEmpty();
    }

    @Test
    void realDiceAreCheckedAndCanBeUndone() {
        var rolling = Match.startWithRealDice(game)
                .play("number 1")
                .get()
                .play(" NUMBER  1")
                .get();
        assertThat(rolling.play("7").getLeft().code()).isEqualTo("impossible-roll");
        assertThat(rolling.play(new Guess.Call(1)).getLeft().code()).isEqualTo("chance-turn");
        assertThat(rolling.play(new Outcome(Die.d(20).read("17").get()))
                        .getLeft()
                        .code())
                .isEqualTo("impossible-roll");
        assertThat(rolling.play("5").get().state().world().seeker()).isEqualTo(5);
        assertThat(rolling.play("5").get().undo().get().state()).isEqualTo(rolling.state());
    }

    @Test
    void aRefusalNamesTheNearestMove() {
        assertThat(Match.start(game, Seed.of(1)).play("numbr 2").getLeft())
                .isEqualTo(new Refusal("illegal-move", "Hide: Unknown move \"numbr 2\". Did you mean \"number 2\"?"));
        assertThat(Match.start(game, Seed.of(1))
                        .playOut(FIRST)
                        .play("number 1")
                        .getLeft()
                        .code())
                .isEqualTo("game-over");
    }

    @Test
    void aSeatsLogAndNewsHoldNoSecret() {
        var match = Match.start(game, Seed.of(1)).play("number 3").get();
        assertThat(match.events().map(Event::text)).containsExactly("Begin.", "The hider hides 3.");
        assertThat(match.newsFor(Guess.SEEKER).map(Event::text)).containsExactly("Begin.", "The hider hides.");
        assertThat(match.newsFor(Guess.HIDER).map(Event::text)).containsExactly("The hider hides 3.");
    }

    @Test
    void botsPlayOnlyTheirOwnSeats() {
        var match = Match.start(game, Seed.of(1)).playBots(seat -> Option.when(seat.equals(Guess.HIDER), FIRST));
        assertThat(match.history().flatMap(Ply::seat)).containsExactly(Guess.HIDER);
        assertThatThrownBy(match::result).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> match.playOut(FIRST, FIRST, FIRST)).hasMessageContaining("not 3");
    }

    @Test
    void botsAreGivenForAllSeatsForEachSideOrForEachSeat() {
        var match = Match.start(
                Errand.of("", new Errand.Write(0), new Errand.Write(1), new Errand.Write(2), new Errand.Write(3)),
                Seed.of(1));
        assertThat(match.playOut(calling(2)).state().world()).isEqualTo("2222");
        assertThat(match.playOut(calling(1), calling(3)).state().world()).isEqualTo("1313");
        assertThat(match.playOut(calling(1), calling(2), calling(3), calling(1))
                        .state()
                        .world())
                .isEqualTo("1231");
        assertThatThrownBy(() -> match.playOut(calling(9))).hasMessageStartingWith("The bot for north was refused.");
    }

    @Test
    void theNthRollAndEachSeatsThoughtsComeFromTheirOwnBranchesOfTheSeed() {
        Seed seed = Seed.of(7);
        Roll<Integer> die = Die.d(1_000_000);
        var match = Match.start(Errand.of("", new Errand.Toss(die), new Errand.Toss(die), new Errand.Write(2)), seed);
        assertThat(match.state().world())
                .isEqualTo(List.of(0, 1)
                        .map(n -> die.sample(seed.branch(0).branch(n).generator()) + " ")
                        .mkString());
        assertThat(match.ask((view, moves, random) -> new Guess.Call(random.nextInt())))
                .isEqualTo(new Guess.Call(
                        seed.ofBot(Errand.SEATS.get(2)).branch(2).generator().nextInt()));
    }

    @Test
    void historyRunsFromAnyEarlierLength() {
        var match = Match.startWithRealDice(game).playAll("number 1", "number 1", "4");
        assertThat(match.length()).isEqualTo(3);
        assertThat(match.historySince(1).map(ply -> ply.move().text())).containsExactly("number 1", "4");
        assertThat(match.eventsSeenBy(Guess.SEEKER).map(Event::text)).containsExactly("Begin.", "The hider hides.");
    }

    @Test
    void nobodyHasAMoveWhileDiceAreDue() {
        var start = Match.start(game, Seed.of(1)).withRealDice(Seed.of(1));
        assertThat(start.moves().map(Move::text)).containsExactly("number 1", "number 2", "number 3");
        var rolling = start.playAll("number 1", "number 1");
        assertThat(rolling.moves()).isEmpty();
        assertThat(rolling.isOver()).isFalse();
        assertThatThrownBy(() -> rolling.ask(FIRST)).isInstanceOf(IllegalStateException.class);
    }

    private static Bot<View> calling(int number) {
        return (view, moves, random) -> new Guess.Call(number);
    }
}
