package io.github.hasard.edward.house;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.bot.Bots;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.field.Battlefield;
import io.github.hasard.edward.field.Skirmish;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Seed;
import io.github.hasard.laws.Laws;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

/** A house rule on the field. */
class FieldRuleTest {
    private record Veterans() implements FieldRule {
        @Override
        public String id() {
            return "veterans";
        }

        @Override
        public Iterable<Hook<Battlefield>> fieldHooks() {
            return List.of(
                    Hook.adding(
                            Volley.class,
                            "Edward's archers add 2.",
                            (field, volley) -> volley.unit().id().side() == Side.EDWARD ? 2 : 0),
                    Hook.adding(Blow.class, "Blows add the turn.", (field, blow) -> field.turn()),
                    Hook.adding(Nerve.class, "Tests lose 1.", (field, nerve) -> -1));
        }
    }

    @Test
    void itsNumbersAreAddedToVolleysBlowsAndTestsAndItKeepsTheLaws() {
        var game = EdwardI.battle()
                .extendedBy(new Veterans())
                .withOption(
                        "position",
                        Skirmish.position("E Welsh longbowmen 6 at 9,5 | O Scottish spearmen 6 at 9,8", "'turn':2"));
        var volley = Skirmish.of(game).orders("", "");
        assertThat(volley.roll()).isEqualTo("E1 3 dice for 5+");
        assertThat(volley.then("5 5 5").roll()).isEqualTo("O1 tests for 6+");
        assertThat(Skirmish.of(game).orders("", "charge O1 E1").roll()).isEqualTo("E1 6 dice for 6+");
        assertThat(Laws.of(game)
                        .every(11)
                        .check(Seed.of(1), Bots.heuristic(game))
                        .isOver())
                .isTrue();
    }
}
