package io.github.hasard.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Form;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Description;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.IdentityHashMap;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** For each promise made to apps, a game that breaks it. */
class DescribingTest {
    private static final Declaration<Object> CHOOSE = Declaration.of("choose", Object.class);
    private static final Declaration<Guess.Call> CALL = Declaration.of("call", Guess.Call.class);

    private static class Declared extends Tampered {
        private final Kinds kinds;

        Declared(Declaration<?> move) {
            kinds = Kinds.none().withDecisions(CHOOSE).withMoves(move);
        }

        @Override
        public Kinds kinds() {
            return kinds;
        }

        @Override
        public Option<Description> question(Position<Guess.Board> state) {
            return Option.some(CHOOSE.describe(state));
        }
    }

    private final Declaration<Guess.Call> sound = CALL.field("number", Guess.Call::value, Form.whole("pips"));

    @Test
    void soundDeclarationsPass() {
        assertThat(Laws.of(new Declared(sound)).check(Seed.of(1), Bots.random()).isOver())
                .isTrue();
    }

    @Test
    void twoMovesMayNotShareADescription() {
        assertBreaks(new Declared(CALL), Law.DESCRIBING, "number 2 is described as another move is");
    }

    @Test
    void aChoiceMayNameOnlyWhatIsInTheScene() {
        assertBreaks(
                new Declared(sound.with(form -> form.piece(call -> "ghost"))),
                Law.DESCRIBING,
                "names ghost, which is not in the scene");
    }

    @Test
    void everyMoveAndDecisionIsDeclaredOnceAnyIs() {
        assertBreaks(
                new Declared(sound.when(call -> call.value() < 3)), Law.DESCRIBING, "number 3 is of no declared kind");
        var vague = new Declared(sound) {
            @Override
            public Option<Description> question(Position<Guess.Board> state) {
                return Option.none();
            }
        };
        assertBreaks(vague, Law.DESCRIBING, "\"Hide\" is of no declared kind");
    }

    @Test
    void aDecisionsDetailsMayHoldNoSecret() {
        var telling = new Declared(sound) {
            @Override
            public Option<Description> question(Position<Guess.Board> state) {
                return Option.some(CHOOSE.field("hint", any -> state.world().hidden(), Form.whole("pips"))
                        .describe(state));
            }
        };
        assertBreaks(telling, Law.SECRECY, "seeker's decision as data");
    }

    @Test
    void featuresMayNotShowWhatAChoiceHoldsBehindItsEquality() {
        var pockets = new IdentityHashMap<Move, Integer>();
        var smuggling = new Declared(sound.field("hint", call -> pockets.getOrDefault(call, 0), Form.whole("pips"))) {
            @Override
            public Turn turn(Position<Guess.Board> state) {
                Turn turn = super.turn(state);
                if (turn instanceof Turn.Decision decision) {
                    decision.moves()
                            .forEach(move -> pockets.put(move, state.world().hidden()));
                }
                return turn;
            }
        };
        assertBreaks(smuggling, Law.SECRECY, "seeker's features");
    }

    @Test
    void theSpectatorMayKnowNothingThatASeatDoesNot() {
        var peeping = new Tampered() {
            @Override
            public boolean hasSpectator() {
                return true;
            }

            @Override
            public Guess.Sight view(Position<Guess.Board> state, Seat seat) {
                return super.view(state, seat.watches() ? Guess.HIDER : seat);
            }
        };
        assertBreaks(peeping, Law.SECRECY, "the spectator's view");
    }

    @Test
    void oddsMayNotRestOnWhatAViewHoldsBehindItsEquality() {
        var smuggling = new Tampered() {
            private final IdentityHashMap<Guess.Sight, Integer> pockets = new IdentityHashMap<>();

            @Override
            public Guess.Sight view(Position<Guess.Board> state, Seat seat) {
                Guess.Sight view = super.view(state, seat);
                pockets.put(view, state.world().hidden());
                return view;
            }

            @Override
            public Position<Guess.Board> imagine(Guess.Sight view, RandomGenerator random) {
                return super.imagine(
                        view, Seed.of(random.nextLong() + pockets.get(view)).generator());
            }
        };
        assertThatThrownBy(() -> List.range(0, 9).forEach(seed -> {
                    var unused = Laws.of(smuggling).secrets(Guess::disguise).check(Seed.of(seed), Bots.random());
                }))
                .hasMessageContaining("and so its odds");
    }

    private static void assertBreaks(Tampered game, Law law, String message) {
        LawViolation thrown = catchThrowableOfType(
                LawViolation.class,
                () -> List.range(0, 5).forEach(seed -> {
                    var unused = Laws.of(game).secrets(Guess::disguise).check(Seed.of(seed), Bots.random());
                }));
        assertThat(thrown).hasMessageContaining(message).returns(law, LawViolation::law);
    }
}
