package io.github.hasard.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Announced;
import io.github.hasard.effect.Chooser;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Rolling;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Move;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import io.vavr.control.Either;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each check has a game that fails it, and says so in its own words. */
class ViolationsTest {
    private static final Bot<View> FIRST = (view, moves, random) -> moves.head();
    /** So long a stride that no step has the costly checks, which leaves the law of replay alone. */
    private static final int NEVER = Integer.MAX_VALUE / 2;

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            VIEW_LEAKS;           seeker's view:
            JSON_LEAKS;           seeker's view as JSON
            MOVES_LEAK;           turn:
            EVENT_LEAKS;          seeker's events
            REFUSAL_LEAKS;        seeker's refusal of number 3
            IMAGINES_ONE_STATE;   seeker always imagines the same secrets
            IMAGINES_WRONGLY;     imagined by hider has another view
            LISTS_A_REFUSED_MOVE; step 0: number 3 is listed but refused: No.
            TWO_MOVES_ONE_TEXT;   two moves have the text number 2
            NEVER_ENDS;           step 500: the game outlasts its limit
            """)
    void aViolationSaysWhereTheFaultShows(Guess.Fault fault, String message) {
        var game = Guess.withFault(fault).withData(Json.object().with("rounds", 12));
        assertThatThrownBy(() -> Laws.of(game).secrets(Guess::disguise).check(Seed.of(1), FIRST))
                .hasMessageContaining(message);
    }

    @Test
    void withNoStatedSecretsALeakStillShowsAgainstImaginedStates() {
        assertBreaks(Laws.of(Guess.withFault(Guess.Fault.JSON_LEAKS)), Law.SECRECY, "as JSON");
    }

    @Test
    void aMoveMustParseBackToItself() {
        assertBreaks(Laws.of(misreading("number 1", "number 2")), Law.MOVES, "number 1 does not parse back");
    }

    @Test
    void nonsenseMustNotParse() {
        assertBreaks(Laws.of(misreading("no such move", "number 2")), Law.MOVES, "nonsense is accepted");
    }

    @Test
    void aThrowMustParseBackToItself() {
        assertBreaks(Laws.of(misreading("[1-6]", "7")), Law.CHANCE, "does not parse back");
    }

    @Test
    void aMoveMustBeRefusedWhereItIsNotListed() {
        var lax = new Tampered() {
            @Override
            public Either<Refusal, Transition<Position<Guess.Board>>> play(Position<Guess.Board> state, Move move) {
                return move instanceof Guess.Call && turn(state) instanceof Turn.Chance
                        ? Either.right(opening())
                        : super.play(state, move);
            }
        };
        assertBreaks(Laws.of(lax), Law.MOVES, "is accepted but not listed");
    }

    @Test
    void aBotsIllegalMoveIsNamed() {
        assertThatThrownBy(() -> Laws.of(Guess.game()).soak(Seed.of(1), (view, moves, random) -> new Guess.Call(9)))
                .hasMessageStartingWith("MOVES broken in guess, seed 1, step 0: number 9 is refused");
    }

    @Test
    void aMovePlayedTwiceMustGiveTheSameEvents() {
        var plays = new AtomicInteger();
        var counting = new Tampered() {
            @Override
            public Either<Refusal, Transition<Position<Guess.Board>>> play(Position<Guess.Board> state, Move move) {
                return super.play(state, move)
                        .map(next -> new Transition<>(
                                next.state(), List.of(new Announced("Play " + plays.incrementAndGet()))));
            }
        };
        assertBreaks(Laws.of(counting), Law.PURITY, "unequal transitions when played twice");
        assertBreaks(
                Laws.of(counting).every(NEVER),
                Law.REPLAY,
                "step 1: replaying number 1 gives another state or other events");
    }

    @Test
    void playingMustNotChangeTheStatePlayedFrom() {
        var scribble = new Effect<Collection<String>>() {
            @Override
            public Collection<String> run(Collection<String> world, Flow<Collection<String>> flow) {
                world.add("ink");
                return world;
            }

            @Override
            public String describe() {
                return "scribble";
            }
        };
        Errand<Collection<String>> game = Errand.of(
                new ArrayList<>(),
                Effect.choice(Chooser.of(Errand.SEATS.head()), "Pick", TreeMap.of("a", scribble, "b", scribble)));
        assertBreaks(Laws.of(game), Law.PURITY, "playing from a state changed it");
    }

    @Test
    void equalStatesMustHaveEqualTurns() {
        var asked = new AtomicInteger();
        var fickle = new Tampered() {
            @Override
            public Turn turn(Position<Guess.Board> state) {
                return super.turn(state) instanceof Turn.Chance chance
                        ? new Turn.Chance("Roll " + asked.incrementAndGet(), chance.roll())
                        : super.turn(state);
            }
        };
        assertBreaks(Laws.of(fickle).every(NEVER), Law.PURITY, "step 2: equal states have different turns");
    }

    @Test
    void aRecordMustReplay() {
        assertBreaks(
                Laws.of(misreading("number 1", "number 9")).every(NEVER), Law.REPLAY, "the record does not replay");
    }

    @Test
    void diceMustFallAsTheirOddsSay() {
        // Each die is honest while its odds are worked out, and cheats later.
        var loaded = new AtomicInteger();
        assertBreaks(
                Laws.of(Errand.of(
                        "", new Errand.Toss(Die.D6.map(n -> loaded.incrementAndGet() > 100 && n == 1 ? 6 : n)))),
                Law.CHANCE,
                "times in 600, at odds of 1/6");
        var stray = new AtomicInteger();
        assertBreaks(
                Laws.of(Errand.of("", new Errand.Toss(Die.D6.map(n -> stray.incrementAndGet() == 300 ? 7 : n)))),
                Law.CHANCE,
                "results that its odds rule out");
    }

    @Test
    void aLoadedDieIsCaughtThoughAnHonestOneOfTheSameNameCameFirst() {
        var thrown = new AtomicInteger();
        var loaded = new Errand.Toss(Die.D6.map(n -> thrown.incrementAndGet() > 100 && n == 1 ? 6 : n));
        assertBreaks(Laws.of(Errand.of("", new Errand.Toss(Die.D6), loaded)), Law.CHANCE, "step 1");
    }

    @Test
    void aThrowThatTheOddsListMustBeAccepted() {
        var shy = new Tampered() {
            private final Set<Move> met = new HashSet<>();

            @Override
            public Either<Refusal, Transition<Position<Guess.Board>>> play(Position<Guess.Board> state, Move move) {
                // It takes the first two faces that it meets, and no others.
                boolean known = !(move instanceof Outcome) || met.contains(move) || (met.size() < 2 && met.add(move));
                return known ? super.play(state, move) : Either.left(new Refusal("no", "No."));
            }
        };
        assertBreaks(Laws.of(shy), Law.CHANCE, "can be thrown, but is refused");
    }

    @Test
    void aRuleMayReadOnlyARollsResultAndNotItsFaces() {
        record Peek() implements Rolling<String, Integer> {
            @Override
            public String what(String world) {
                return "Peek";
            }

            @Override
            public Roll<Integer> roll(String world) {
                return Dice.parse("8d6");
            }

            @Override
            public String settle(String world, Throw<Integer> thrown, Flow<String> flow) {
                flow.then(new Errand.Toss(Die.D6.named(thrown.text())));
                return world;
            }
        }
        assertBreaks(Laws.of(Errand.of("", new Peek())), Law.CHANCE, "are one result, but lead to different turns");
    }

    @Test
    void howATextIsReadMustNotDependOnASecret() {
        var telling = new Tampered() {
            @Override
            public Either<Refusal, Move> parse(Position<Guess.Board> state, String text) {
                return super.parse(
                        state,
                        state.world().hidden() > 1 ? "number " + state.world().hidden() + "0" : text);
            }
        };
        assertBreaks(Laws.of(telling).secrets(Guess::disguise), Law.SECRECY, "seeker's reading of number");
    }

    @Test
    void aGameMayUseItsWholeLimitOfStepsAndNoMore() {
        var write = new Errand.Write(0);
        assertThat(Laws.of(Errand.of("", write, write, write, write))
                        .soak(Seed.of(1), FIRST)
                        .state()
                        .world())
                .isEqualTo("1111");
        assertBreaks(Laws.of(Errand.of("", write, write, write, write, write)), Law.ENDING, "step 4");
    }

    @Test
    void anInvariantSeesEveryStepWhateverTheStride() {
        var seen = new ArrayList<String>();
        var match = Laws.of(Errand.of("", new Errand.Write(0), new Errand.Write(1)))
                .invariant("watched", (before, after) -> seen.add(before.world() + ">" + after.world()))
                .every(NEVER)
                .check(Seed.of(1), FIRST);
        assertThat(seen).containsExactly(">", ">1", "1>11");
        assertThat(match.isOver()).isTrue();
    }

    @Test
    void aStrideIsAtLeastOne() {
        assertBreaks(Laws.of(misreading("number 1", "number 2")).every(1), Law.MOVES, "step 0");
        assertThatThrownBy(() -> Laws.of(Guess.game()).every(0)).hasMessageContaining("at least 1");
    }

    /** A game that takes the texts that match a pattern for another. */
    private static Tampered misreading(String pattern, String instead) {
        return new Tampered() {
            @Override
            public Either<Refusal, Move> parse(Position<Guess.Board> state, String text) {
                return super.parse(state, text.matches(pattern) ? instead : text);
            }
        };
    }

    private static void assertBreaks(Laws<?, ?> laws, Law law, String message) {
        LawViolation thrown = catchThrowableOfType(LawViolation.class, () -> laws.check(Seed.of(1), FIRST));
        assertThat(thrown).hasMessageContaining(message).returns(law, LawViolation::law);
    }
}
