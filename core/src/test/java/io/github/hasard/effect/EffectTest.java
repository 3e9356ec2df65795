package io.github.hasard.effect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Event;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.toy.Errand;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class EffectTest {
    private static final Seat SEAT = Seat.of(0, "player");
    private static final Result DONE = new Result("done", List.empty(), TreeMap.empty(), "Done.");
    private final Vocabulary<String> words = Vocabulary.<String>basic()
            .effect("write", node -> new Write(node.get("text").text()))
            .condition("longer", node -> new Longer(node.get("than").whole(0, 9)))
            .chooser("player", Chooser.of(SEAT));

    /** The world is a string, and the one primitive adds to it: so the order of effects shows. */
    record Write(String text) implements Effect<String> {
        @Override
        public String run(String world, Flow<String> flow) {
            return world + text;
        }

        @Override
        public String describe() {
            return "write " + text;
        }
    }

    record WriteTotal() implements Sequel<String> {
        @Override
        public Effect<String> after(int total) {
            return new Write(String.valueOf(total));
        }

        @Override
        public String describe(String amount) {
            return "write " + amount;
        }
    }

    record Longer(int than) implements Condition<String> {
        @Override
        public boolean holds(String world) {
            return world.length() > than;
        }

        @Override
        public String describe() {
            return "it is longer than " + than;
        }
    }

    @Provide
    Arbitrary<Effect<String>> effects() {
        Arbitrary<Effect<String>> leaves = Arbitraries.of(
                Effect.nothing(),
                new Write("a"),
                new Write("b"),
                Effect.emit(new Announced("Hark.")),
                Effect.roll("Roll", Dice.parse("½D"), new WriteTotal()));
        return Arbitraries.recursive(
                () -> leaves,
                inner -> Combinators.combine(inner, inner, Arbitraries.of(0, 1, 2))
                        .as((one, other, kind) -> switch (kind) {
                            case 0 -> one.andThen(other);
                            case 1 -> Effect.when(new Longer(1), one, other);
                            default ->
                                Effect.choice(Chooser.of(SEAT), "Pick", LinkedHashMap.of("one", one, "other", other));
                        }),
                0,
                2);
    }

    @Property(seed = "1", tries = 200)
    void sequenceIsAssociativeWithNothingAsItsIdentity(
            @ForAll("effects") Effect<String> a,
            @ForAll("effects") Effect<String> b,
            @ForAll("effects") Effect<String> c) {
        assertThat(a.andThen(b).andThen(c)).isEqualTo(a.andThen(b.andThen(c)));
        assertThat(a.andThen(Effect.nothing()))
                .isEqualTo(a)
                .isEqualTo(Effect.<String>nothing().andThen(a));
    }

    @Property(seed = "2", tries = 200)
    void aSequenceDoesTheFirstEffectWholeAndThenTheSecond(
            @ForAll("effects") Effect<String> a, @ForAll("effects") Effect<String> b) {
        Distribution<String> apart = worlds(start("", a)).flatMap(world -> worlds(start(world, b)));
        assertThat(worlds(start("", a.andThen(b)))).isEqualTo(apart);
    }

    @Test
    void aSuspendedEffectIsAValueThatResumesFromItsAgenda() {
        Effect<String> effect =
                Effect.roll("Roll", Dice.parse("1D"), new WriteTotal()).andThen(new Write("!"));
        Position<String> waiting = start("x", effect);
        assertThat(waiting)
                .isEqualTo(start("x", effect))
                .hasSameHashCodeAs(start("x", effect))
                .isNotEqualTo(start("y", effect));
        Transition<Position<String>> rolled = play(Position.of("y", waiting.agenda()), "4");
        assertThat(rolled.state().world()).isEqualTo("y4!");
        assertThat(rolled.events().map(Event::text)).containsExactly("Roll: 1D shows 4.");
    }

    @Test
    void aSeatIsAskedOnlyWhenItHasARealChoice() {
        assertThat(start("", Effect.choice(Chooser.of(SEAT), "Pick", LinkedHashMap.of("only", new Write("a"))))
                        .world())
                .isEqualTo("a");
    }

    @Test
    void aHundredThousandStepsRunWithoutRecursion() {
        record Count(int left) implements Step<Integer> {
            @Override
            public Integer run(Integer world, Flow<Integer> flow) {
                if (left > 0) {
                    flow.then(new Count(left - 1));
                    flow.then(new Count(0));
                }
                return world + 1;
            }
        }
        assertThat(Position.start(0, Agenda.of(new Count(100_000), Effect.end(DONE)))
                        .state()
                        .world())
                .isEqualTo(200_001);
    }

    @Test
    void rulesThatNeverRestAreStopped() {
        record Spin() implements Step<String> {
            @Override
            public String run(String world, Flow<String> flow) {
                flow.then(this);
                return world;
            }
        }
        assertThatThrownBy(() -> Position.start("", Agenda.of(new Spin())))
                .hasMessageContaining("no choice, roll or end");
    }

    @Test
    void anEndDropsWhatWasPendingAndSkippingDropsUpToAMark() {
        assertThat(start("", new Write("a").andThen(Effect.end(DONE)).andThen(new Write("b")))
                        .world())
                .isEqualTo("a");
        Step<String> skip = (world, flow) -> {
            flow.skipTo(new Write("c")::equals);
            return world;
        };
        assertThat(Position.start("", Agenda.of(skip, new Write("b"), new Write("c"), Effect.end(DONE)))
                        .state()
                        .world())
                .isEqualTo("c");
    }

    @Test
    void aNestedGameIsPlayedThroughAndHandsBackItsResult() {
        record Inner() implements Nested<Position<String>, String> {
            @Override
            public Position<String> inner(Position<String> world) {
                return world;
            }

            @Override
            public Position<String> withInner(Position<String> world, Position<String> inner) {
                return inner;
            }

            @Override
            public Position<String> finish(Position<String> world, Result result, Flow<Position<String>> flow) {
                flow.emit(new Announced(result.summary()));
                return world;
            }
        }
        Position<String> inner = start("", Effect.roll("Roll", Dice.parse("1D"), new WriteTotal()));
        var played = play(
                Position.start(inner, Agenda.of(new Inner(), Effect.end(DONE))).state(), "6");
        assertThat(played.events().map(Event::text)).containsExactly("Roll: 1D shows 6.", "Done.");
        assertThat(played.state().world().world()).isEqualTo("6");
    }

    @Test
    void effectsLoadFromDataAndReadAsWords() {
        Effect<String> effect = read("""
                [{'do': 'roll', 'for': 'Luck', 'dice': '1D', 'table': [
                   {'upTo': 4, 'then': []}, {'upTo': 6, 'then': {'do': 'write', 'text': 'ab'}}]},
                 {'do': 'if', 'when': {'is': 'longer', 'than': 1}, 'else': {'do': 'say', 'text': 'Alas.'},
                  'then': {'do': 'choose', 'by': 'player', 'prompt': 'Pick', 'options': {
                    'c': {'do': 'write', 'text': 'c'}, 'pass': []}}}]
                """);
        assertThat(worlds(start("", effect)).probability("abc")).isEqualTo(Fraction.of(1, 3));
        assertThat(effect.describe())
                .isEqualTo("roll 1D (on 4 or less, nothing happens; on more, write ab); if it is longer than 1,"
                        + " player chooses c (write c) or pass (nothing happens); otherwise announce \"Alas.\"");
    }

    @Test
    void badEffectsAreAllReported() {
        assertThatThrownBy(() -> read("""
                [{'do': 'wirte', 'text': 'a'}, {'do': 'roll', 'for': 'x', 'dice': '2D', 'table': [{'upTo': 6, 'then': []}]},
                 {'do': 'choose', 'by': 'player', 'prompt': 'Pick', 'options': {}}]
                """))
                .hasMessageContainingAll("Did you mean \"write\"?", "must reach 12", "at least one option")
                .hasMessageNotContaining("Unknown key");
    }

    @Test
    void aChoiceAsksItsSeatAndReportsAndDoesWhatWasPicked() {
        Position<String> asked = start(
                "",
                Effect.choice(Chooser.of(SEAT), "Pick", LinkedHashMap.of("a", new Write("x"), "b", new Write("y"))));
        assertThat(asked.turn())
                .isEqualTo(new Turn.Decision(SEAT, "Pick", List.of(new Pick("a"), new Pick("b")), false));
        assertThat(play(asked, "b").state().world()).isEqualTo("y");
        assertThat(play(asked, "b").events().map(Event::text)).containsExactly("Pick (Player): b.");
    }

    @Test
    void aConditionWithNoAlternativeDoesNothingWhenItFails() {
        Effect<String> effect = Effect.when(new Longer(1), new Write("!"));
        assertThat(List.of("a", "ab").map(world -> start(world, effect).world()))
                .containsExactly("a", "ab!");
    }

    @Test
    void aRollSaysWhatItIsForAndFixedDiceAreNotThrown() {
        assertThat(((Turn.Chance) start("", Effect.roll("Luck", Dice.parse("1D"), new WriteTotal()))
                                .turn())
                        .what())
                .isEqualTo("Luck");
        assertThat(Errand.of("", new Errand.Toss(Dice.of(4))).start().world()).isEqualTo("4 ");
    }

    @Test
    void aTablesRowsMustRiseAndMayEndAtTheHighestTotal() {
        String table =
                "{'do': 'roll', 'for': 'x', 'dice': '1D', 'table': [{'upTo': 6, 'then': []}, {'upTo': 6, 'then': []}]}";
        assertThatThrownBy(() -> read(table))
                .hasMessageContaining("higher than the one before")
                .hasMessageNotContaining("must reach 6");
    }

    @Test
    void agendasAreEqualByAllTheirStepsInOrder() {
        Agenda<String> ab = Agenda.of(new Write("a"), new Write("b"));
        assertThat(ab)
                .isEqualTo(Agenda.of(new Write("b")).push(new Write("a")))
                .isNotEqualTo(Agenda.of(new Write("b"), new Write("a")))
                .isNotEqualTo(Agenda.of(new Write("a")))
                .isNotEqualTo(ab.steps())
                .doesNotHaveSameHashCodeAs(Agenda.of(new Write("b"), new Write("a")))
                .hasToString("[Write[text=a], Write[text=b]]");
    }

    private Effect<String> read(String json) {
        return Json.parse(json.replace('\'', '"'), "effect").decode(words::read);
    }

    private static Position<String> start(String world, Effect<String> effect) {
        return Position.start(world, Agenda.of(effect, Effect.end(DONE))).state();
    }

    private static <W> Transition<Position<W>> play(Position<W> position, String text) {
        return position.parse(text).flatMap(position::play).get();
    }

    /** Every world that can result when the first option is always taken. */
    private static Distribution<String> worlds(Position<String> position) {
        if (position.turn() instanceof Turn.Chance chance) {
            return chance.odds()
                    .flatMap(outcome -> worlds(position.play(outcome).get().state()));
        }
        return position.turn() instanceof Turn.Decision decision
                ? worlds(position.play(decision.moves().head()).get().state())
                : Distribution.certain(position.world());
    }
}
