package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Die;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What a host needs of a match: seats, endings, a fair undo, and saves. */
class HostingTest {
    private static final Seat NORTH = Errand.SEATS.get(0);
    private static final Seat EAST = Errand.SEATS.get(1);

    private final Guess guess = Guess.game();
    private final Match<Position<Guess.Board>, Guess.Sight> start = Match.start(guess, Seed.of(1));

    @Test
    void onlyTheDecidingSeatMayPlayAndAnotherLearnsNothingOfItsMoves() {
        assertThat(start.play(Guess.HIDER, "number 2").get().length()).isEqualTo(1);
        assertThat(start.play(Guess.SEEKER, "number 2").getLeft())
                .isEqualTo(start.play(Guess.SEEKER, "nonsense").getLeft())
                .returns("not-your-turn", Refusal::code);
    }

    @Test
    void aResignationLosesForTheWholeSideAndEndsPlay() {
        var over = errand(new Errand.Write(0)).resign(Errand.SEATS.get(3)).get();
        assertThat(over.result().ending()).isEqualTo("resignation");
        assertThat(over.result().winners()).containsExactly("red");
        assertThat(List.of(over.play("number 1"), over.play(new Guess.Call(1)), over.agreeDraw()))
                .allMatch(refused -> refused.getLeft().code().equals("game-over"));
        assertThat(over.undo().get().isOver()).isFalse();
    }

    @Test
    void eachWayOfEndingIsSavedInTheRecord() {
        var begun = start.playAll("number 1");
        for (var over :
                List.of(begun.resign(Guess.HIDER), begun.forfeit(Guess.SEEKER, "too\nslow: 5 s"), begun.agreeDraw())) {
            Json saved = over.get().record().toJson();
            assertThat(saved.get("format")).containsExactly(Json.of(2));
            assertThat(GameRecord.fromJson(saved).replay(guess).result())
                    .isEqualTo(over.get().result());
        }
        assertThat(begun.forfeit(Guess.SEEKER, "too\nslow").get().result().summary())
                .isEqualTo("Seeker forfeits: too slow");
        assertThat(begun.agreeDraw().get().result().winners()).isEmpty();
        assertThatThrownBy(() -> begun.record()
                        .plus(List.of("the end: resignation nobody"))
                        .replay(guess))
                .hasMessageContaining("Entry 2");
    }

    @Test
    void aMoveIsTakenBackUntilDiceFallOrAnotherSeatMoves() {
        var written = errand(
                        new Errand.Write(0),
                        new Errand.Write(0),
                        new Errand.Write(1),
                        new Errand.Toss(Die.D6),
                        new Errand.Write(1))
                .playAll("number 1", "number 2");
        assertThat(written.takeBack(NORTH).get().takeBack(NORTH).get().length()).isZero();
        assertThat(written.takeBack(EAST).getLeft().message()).contains("Another seat has moved");
        assertThat(written.playAll("number 3").takeBack(EAST).getLeft())
                .isEqualTo(new Refusal(
                        "undo-barred", "No move can be taken back. Dice have fallen, or a card was drawn."));
    }

    @Test
    void aSecretChoiceIsTakenBackButNotAGuessThatShowedIt() {
        assertThat(start.playAll("number 1").takeBack(Guess.HIDER).isRight()).isTrue();
        assertThat(start.playAll("number 1", "number 2")
                        .takeBack(Guess.SEEKER)
                        .getLeft()
                        .message())
                .contains("showed a secret");
    }

    @Test
    void aRecordWithItsDiceResumesToTheSameRolls() {
        var begun = Match.start(guess, Seed.unguessable()).playAll("number 1", "number 1");
        var resumed = GameRecord.fromJson(begun.recordWithDice().toJson()).replay(guess);
        assertThat(resumed.playOut(Bots.random()).record())
                .isEqualTo(begun.playOut(Bots.random()).record());
        assertThat(begun.record().seed()).isEmpty();
        assertThat(begun.withRealDice(Seed.of(1)).recordWithDice().seed()).isEmpty();
    }

    @Test
    void entriesAppendedOneMoveAtATimeMakeTheWholeRecord() {
        var match = start;
        GameRecord stored = match.record();
        for (String move : List.of("number 1", "number 1", "number 2", "number 3")) {
            match = match.playAll(move);
            stored = stored.plus(match.entriesSince(stored.entries().size()));
        }
        match = match.resign(Guess.HIDER).get();
        stored = stored.plus(match.entriesSince(stored.entries().size()));
        assertThat(stored).isEqualTo(match.record());
        assertThat(match.entriesSince(stored.entries().size())).isEmpty();
    }

    @Test
    void aForkIsMadeFromTheSeatsViewAloneAndHasNoRecord() {
        Function<String, Seq<Integer>> imagined = hidden -> List.range(0, 20)
                .map(seed -> start.playAll(hidden)
                        .fork(Guess.SEEKER, Seed.of(seed))
                        .state()
                        .world()
                        .hidden());
        assertThat(imagined.apply("number 1"))
                .isEqualTo(imagined.apply("number 3"))
                .contains(1, 2, 3);
        assertThatThrownBy(() -> start.fork(Guess.HIDER, Seed.of(1)).record())
                .isInstanceOf(IllegalStateException.class);
    }

    @Test
    void damagedPackedMovesAreRefused() {
        Json compact = start.playOut(Bots.random()).record().toCompactJson();
        String packed = compact.get("packed").get().text().get();
        assertThat(GameRecord.fromJson(compact))
                .isEqualTo(start.playOut(Bots.random()).record());
        assertThatThrownBy(() -> GameRecord.fromJson(compact.with("packed", packed.substring(0, packed.length() - 12))))
                .hasMessage("packed: The packed moves are damaged or cut short.");
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Match<Position<String>, Errand.Sight<String>> errand(Step<String>... steps) {
        return Match.start(Errand.of("", steps), Seed.of(1));
    }
}
