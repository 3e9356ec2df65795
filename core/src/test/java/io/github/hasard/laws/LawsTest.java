package io.github.hasard.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import io.github.hasard.bot.Bots;
import io.github.hasard.data.Json;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.github.hasard.toy.Guess;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LawsTest {
    @Property(seed = "1", tries = 20)
    void aSoundGameKeepsEveryLaw(@ForAll long seed) {
        assertThat(Laws.of(Guess.game())
                        .secrets(Guess::disguise)
                        .check(Seed.of(seed), Bots.random())
                        .isOver())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "VIEW_LEAKS, SECRECY",
        "JSON_LEAKS, SECRECY",
        "SCENE_LEAKS, SECRECY",
        "EVENT_LEAKS, SECRECY",
        "MOVES_LEAK, SECRECY",
        "REFUSAL_LEAKS, SECRECY",
        "IMAGINES_ONE_STATE, IMAGINING",
        "IMAGINES_WRONGLY, IMAGINING",
        "LISTS_A_REFUSED_MOVE, MOVES",
        "ACCEPTS_ANYTHING, MOVES",
        "TWO_MOVES_ONE_TEXT, MOVES",
        "NEVER_ENDS, ENDING",
        "LAMBDA_ON_AGENDA, PURITY"
    })
    void aPlantedFaultBreaksItsLaw(Guess.Fault fault, Law law) {
        var laws = Laws.of(Guess.withFault(fault).withData(Json.object().with("rounds", 12)))
                .secrets(Guess::disguise);
        assertThat(catchThrowableOfType(LawViolation.class, () -> laws.check(Seed.of(1), Bots.random()))
                        .law())
                .isEqualTo(law);
    }

    @Test
    void aBrokenInvariantIsNamedWithItsSeedAndStep() {
        var laws = Laws.of(Guess.game())
                .invariant("nothing is ever hidden", state -> state.world().hidden() == 0);
        assertThatThrownBy(() -> laws.soak(Seed.of(9), Bots.random()))
                .hasMessage("INVARIANT broken in guess, seed 9, step 1: nothing is ever hidden");
    }

    @Test
    void aBotThatIgnoresItsStreamBreaksTheLawOfReplay() {
        int[] calls = {0};
        Bot<View> stateful = (view, moves, random) -> moves.get(calls[0]++ % 3);
        assertThat(catchThrowableOfType(
                                LawViolation.class, () -> Laws.of(Guess.game()).check(Seed.of(1), stateful))
                        .law())
                .isEqualTo(Law.REPLAY);
    }
}
