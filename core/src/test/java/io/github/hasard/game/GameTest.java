package io.github.hasard.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Die;
import io.github.hasard.toy.Errand;
import io.github.hasard.toy.Guess;
import io.vavr.collection.List;
import io.vavr.collection.TreeMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What every game gets from the contract's defaults. */
class GameTest {
    private final Errand<String> errand = Errand.of("", new Errand.Write(0), new Errand.Toss(Die.D6));

    @Test
    void sidesAreListedOnceInTheOrderOfTheSeats() {
        assertThat(errand.sides()).containsExactly("red", "blue");
    }

    @Test
    void aSeatIsFoundByItsLooseNameAndWrittenAsItsName() {
        assertThat(errand.seat(" SOUTH")).isEqualTo(new Seat(2, "south", "red"));
        assertThat(Json.of(errand.seat("south"))).isEqualTo(Json.of("south"));
        assertThatThrownBy(() -> errand.seat("sooth")).hasMessageContaining("Did you mean \"south\"?");
    }

    @Test
    void aSeatOfAnotherGameHasNoView() {
        assertThatThrownBy(() -> errand.view(errand.start(), Guess.HIDER)).hasMessageContaining("Unknown seat");
    }

    @Test
    void anOptionReplacesAnyOtherSpellingOfItsKey() {
        assertThat(Guess.game()
                        .withOption("Pace", 1)
                        .withOption("size", 2)
                        .withOption("pace", 3)
                        .setup()
                        .options())
                .hasToString("{\"size\":2,\"pace\":3}");
    }

    @Test
    void dataIsOverriddenFromAFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("short.json"), "{\"rounds\": 2}");
        assertThat(Guess.game().withData(file).data().json()).hasToString("{\"rounds\":2}");
    }

    @Test
    void aGameHasNoOptionsHeuristicEstimateOrExplanationsUnlessItSaysSo() {
        assertThat(errand.options()).isEmpty();
        assertThat(errand.heuristic()).isEmpty();
        assertThat(errand.evaluate(errand.start(), errand.seat("north"))).isEmpty();
        assertThat(errand.view(errand.start(), errand.seat("north")).explain(new Guess.Call(1)))
                .isEmpty();
        assertThat(errand).hasToString("An errand");
    }

    @Test
    void aGameIsSettledUnlessDiceAreDue() {
        assertThat(errand.isSettled(errand.start())).isTrue();
        assertThat(errand.isSettled(
                        errand.play(errand.start(), new Guess.Call(1)).get().state()))
                .isFalse();
    }

    @Test
    void aDecisionNeedsAMove() {
        assertThatThrownBy(() -> new Turn.Decision(Guess.HIDER, "Hide", List.empty(), false))
                .hasMessageContaining("at least one move");
    }

    @Test
    void aResultPrintsAsItsSummary() {
        assertThat(new Result("tie", List.empty(), TreeMap.empty(), "Even.")).hasToString("Even.");
    }
}
