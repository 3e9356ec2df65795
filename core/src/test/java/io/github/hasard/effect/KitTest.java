package io.github.hasard.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.dice.Deck;
import io.github.hasard.dice.Fraction;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Event;
import io.github.hasard.game.Forecast;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Typed decisions, subjects, draws and hooks, on a world that is a text. */
class KitTest {
    private record Say(String text) implements Effect<String> {
        @Override
        public String run(String world, Flow<String> flow) {
            return world + text;
        }

        @Override
        public String describe() {
            return "say " + text;
        }
    }

    private record Bid(Seq<Guess.Call> listed) implements Decide.OrPass<String, Guess.Call> {
        @Override
        public Seat seat(String world) {
            return Errand.SEATS.head();
        }

        @Override
        public String prompt(String world) {
            return "Bid";
        }

        @Override
        public Move pass() {
            return new Pick("pass");
        }

        @Override
        public Seq<Guess.Call> offers(String world) {
            return listed;
        }

        @Override
        public String decided(String world, Guess.Call move, Flow<String> flow) {
            return world + move.value();
        }

        @Override
        public String passed(String world, Flow<String> flow) {
            return world + "-";
        }
    }

    @Test
    void aPassIsListedLastAndIsTakenUnaskedWhenNothingIsOnOffer() {
        var match = start(new Bid(List.empty()), new Bid(List.of(new Guess.Call(4))));
        assertThat(match.moves().map(Move::text)).containsExactly("number 4", "pass");
        assertThat(match.playAll("number 4").state().world()).isEqualTo("-4");
        assertThat(match.playAll("pass").state().world()).isEqualTo("--");
    }

    @Test
    void anOpenEndedDecisionTakesAnyLegalMoveOfItsTypeAndNoOther() {
        record Even() implements Decide.OpenEnded<String, Guess.Call> {
            @Override
            public Seat seat(String world) {
                return Errand.SEATS.head();
            }

            @Override
            public String prompt(String world) {
                return "An even number";
            }

            @Override
            public Class<Guess.Call> type() {
                return Guess.Call.class;
            }

            @Override
            public Seq<Guess.Call> moves(String world) {
                return List.of(new Guess.Call(2));
            }

            @Override
            public Option<Refusal> fault(String world, Guess.Call move) {
                return Option.when(move.value() % 2 == 1, new Refusal("odd", "Odd."));
            }

            @Override
            public String decided(String world, Guess.Call move, Flow<String> flow) {
                return world + move.value();
            }
        }
        var match = start(new Even());
        assertThat(match.play(new Guess.Call(8)).get().state().world()).isEqualTo("8");
        assertThat(match.play(new Guess.Call(7)).getLeft().code()).isEqualTo("odd");
        assertThat(match.play(new Pick("8")).getLeft().code()).isEqualTo("illegal-move");
    }

    @Test
    void eachMoveGoesToTheFirstAnswerOfItsType() {
        var answers = Answers.<String, String>none()
                .on(Guess.Call.class, (asked, world, move, flow) -> asked + world + move.value())
                .on(Pick.class, (asked, world, move, flow) -> move.text())
                .on(Move.class, (asked, world, move, flow) -> "other");
        var flow = new Flow<String>(Agenda.empty());
        assertThat(answers.play("a", "b", new Guess.Call(3), flow)).isEqualTo("ab3");
        assertThat(answers.play("a", "b", new Pick("x"), flow)).isEqualTo("x");
        assertThatThrownBy(() -> Answers.<String, String>none().play("a", "b", new Pick("x"), flow))
                .hasMessageContaining("No rule plays the move x");
    }

    @Test
    void aTableByClassGivesTheFirstRowThatFitsOrNothing() {
        var table = ByClass.<Integer, String>none().on(Guess.Call.class, (add, call) -> "call " + (call.value() + add));

        assertThat(table.apply(1, new Pick("x"))).isEmpty();
        assertThat(List.<Move>of(new Guess.Call(3), new Pick("x"))
                        .flatMap(move ->
                                table.on(Move.class, (add, any) -> "other").apply(1, move)))
                .containsExactly("call 4", "other");
    }

    @Test
    void anExplainedDecisionNamesTheFaultOfAnUnlistedMoveAndAcceptsNone() {
        record Small() implements Decide.Explained<String, Guess.Call> {
            @Override
            public Seat seat(String world) {
                return Errand.SEATS.head();
            }

            @Override
            public String prompt(String world) {
                return "One or two";
            }

            @Override
            public Class<Guess.Call> type() {
                return Guess.Call.class;
            }

            @Override
            public Seq<Guess.Call> moves(String world) {
                return List.of(new Guess.Call(1), new Guess.Call(2));
            }

            @Override
            public Option<Refusal> fault(String world, Guess.Call move) {
                return Option.when(move.value() > 2, new Refusal("large", "Too large."));
            }

            @Override
            public String decided(String world, Guess.Call move, Flow<String> flow) {
                return world + move.value();
            }
        }
        var match = start(new Small());

        assertThat(List.<Move>of(new Guess.Call(3), new Guess.Call(0), new Pick("1"))
                        .map(move -> match.play(move).getLeft().code()))
                .containsExactly("large", "illegal-move", "illegal-move");
    }

    /** The subject is the first letter, and an effect writes it down. */
    private enum Initial implements Subject<String, Character>, Effect<String> {
        LETTER;

        @Override
        public Character in(String world) {
            return world.charAt(0);
        }

        @Override
        public String set(String world, Character subject) {
            return subject + world.substring(1);
        }

        @Override
        public String run(String world, Flow<String> flow) {
            return world + in(world);
        }

        @Override
        public String describe() {
            return "write it";
        }
    }

    @Test
    void anInnerSubjectGivesWayToTheOuterOneAgain() {
        var write = Initial.LETTER;
        Effect<String> nested =
                write.about('a', write.andThen(write.about('b', write)).andThen(write));
        assertThat(start(new Say("_"), nested, write).state().world()).isEqualTo("_aba_");
    }

    @Test
    void aDrawOfAnyValueIsReportedAndHasExactOdds() {
        record Colour() implements Draw<String, String> {
            @Override
            public String what(String world) {
                return "Colour";
            }

            @Override
            public Roll<String> roll(String world) {
                return Deck.of(List.of("red", "red", "blue")).draw();
            }

            @Override
            public Event report(String world, Throw<String> thrown) {
                return new Announced(thrown.text() + "!");
            }

            @Override
            public Effect<String> after(String world, String result) {
                return new Say(result);
            }

            @Override
            public String describe() {
                return "say a colour";
            }
        }
        var game = Errand.of("", new Colour());
        assertThat(Forecast.of(game).from(game.start()).of(end -> end.world().equals("red")))
                .isEqualTo(Fraction.of(2, 3));
        assertThat(Match.startWithRealDice(game).playAll("blue").events()).containsExactly(new Announced("blue!"));
    }

    @Test
    void hooksAnswerInOrderAndNothingIsNoAnswer() {
        Hooks<String> hooks = Hooks.<String>none()
                .plus(List.of(
                        Hook.<String, Integer>on(
                                Integer.class, "Odd.", (world, n) -> n % 2 == 1 ? new Say("odd") : Effect.nothing()),
                        Hook.<String, Integer>on(
                                Integer.class, "Big.", (world, n) -> n > 9 ? new Say("big") : Effect.nothing()),
                        Hook.<CharSequence, Integer>adding(Integer.class, "Length.", (face, n) -> face.length() + n)));
        Function<Integer, String> after = n -> start((world, flow) -> world + hooks.raise(world, n, flow))
                .state()
                .world();
        assertThat(List.of(2, 3, 11).map(after)).containsExactly("false", "trueodd", "trueoddbig");
        assertThat(List.of(2, 3, 10, 11).map(n -> hooks.instead("", n, new Say("usual"))))
                .containsExactly(new Say("usual"), new Say("odd"), new Say("big"), new Say("odd"));
        assertThat(List.of(hooks.sum("four", 10), hooks.sum("four", "another moment")))
                .containsExactly(14, 0);
        assertThat(List.of(hooks.hears(Integer.class), hooks.hears(Long.class))).containsExactly(true, false);
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Match<Position<String>, Errand.Sight<String>> start(Step<String>... steps) {
        return Match.start(Errand.of("", steps), Seed.of(1));
    }
}
