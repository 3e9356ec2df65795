package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.effect.Position;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import org.junit.jupiter.api.Test;

class SituationTest {
    private final Match<Position<Guess.Board>, Guess.Sight> start = Match.start(Guess.game(), Seed.of(3));

    private static Object allThatItGives(Situation<Guess.Sight> now) {
        return List.of(
                now.seat(),
                now.question(),
                now.prompt(),
                now.moves(),
                now.choices(),
                now.templates(),
                now.view(),
                now.events(),
                now.events().stream().map(now::describe).toList(),
                now.random().nextLong(),
                now.fork().state(),
                now.move("number 2"));
    }

    @Test
    void nothingInItDependsOnASecret() {
        assertThat(List.of(1, 2, 3)
                        .map(hidden ->
                                allThatItGives(start.playAll("number " + hidden).situation()))
                        .distinct())
                .hasSize(1);
    }

    @Test
    void itsEventsAreThoseSinceTheSeatsLastMoveAsTheSeatSawThem() {
        assertThat(start.playAll("number 2").situation().events())
                .extracting(Event::text)
                .containsExactly("Begin.", "The hider hides.");
        assertThat(start.playAll("number 2", "number 1", "number 3", "number 1")
                        .situation()
                        .events())
                .extracting(Event::text)
                .contains("The hider hides 3.")
                .doesNotContain("The hider hides 2.");
    }

    @Test
    void itsChoicesAreItsMovesAsData() {
        assertThat(start.situation().choices())
                .extracting(choice -> choice.kind() + " " + choice.details())
                .containsExactly("call {\"value\":1}", "call {\"value\":2}", "call {\"value\":3}");
    }

    @Test
    void itsStreamIsTheOneThatABotGetsAndItsForksDiffer() {
        Situation<Guess.Sight> now = start.playAll("number 2").situation();
        long[] drawn = new long[1];
        var unused = start.playAll("number 2").ask((view, moves, random) -> {
            drawn[0] = random.nextLong();
            return moves.head();
        });
        assertThat(now.random().nextLong()).isEqualTo(drawn[0]);
        assertThat(List.fill(30, () -> now.fork().state()).distinct()).hasSize(3);
    }

    @Test
    @SuppressWarnings("unchecked")
    void nothingIsWorkedOutUntilItIsAskedForAndAViewOnlyOnce() {
        var called = new ArrayList<String>();
        var spied = (Game<Position<Guess.Board>, Guess.Sight>) Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Game.class}, (self, method, args) -> {
                    called.add(method.getName());
                    return method.invoke(Guess.game(), args);
                });
        Situation<Guess.Sight> now = Match.start(spied, Seed.of(1)).situation();
        assertThat(now.moves()).hasSize(3);
        assertThat(called).doesNotContain("view", "question", "kinds", "templates");
        assertThat(now.view()).isSameAs(now.view());
        assertThat(called).containsOnlyOnce("view");
    }

    @Test
    void aGameWithNoHeuristicSaysSo() {
        assertThatThrownBy(() -> start.situation().heuristic()).hasMessage("guess has no heuristic bot.");
    }
}
