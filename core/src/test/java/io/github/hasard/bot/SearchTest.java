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
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
    void itsTreeExpectsTheOtherSidesBestReplies(@ForAll long seed, @ForAll @IntRange(min = 9, max = 11) int sticks) {
        var nim = new Nim(sticks);
        assertThat(Match.start(nim, Seed.of(seed)).ask(Bots.search(nim, 4_000))).isEqualTo(new Guess.Call(sticks % 4));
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
}
