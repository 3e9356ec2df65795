package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.game.Games;
import io.github.hasard.game.Matchup;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;

class FightOddsTest {
    /** A red die kills on 2 faces, disrupts on 2 and pushes on 1, and Peasants have no defence. */
    @Test
    void tsvHasARowForEachFigure() {
        assertThat(fight("joan-of-arc", "sergeants", "peasants", "--format", "tsv")
                        .ok()
                        .replace('\t', '|'))
                .isEqualTo("""
                        side|unit|outcome|numerator|denominator|trials
                        attacker||wins|2|3|0
                        neither||wins|1|3|0
                        defender||wins|0|1|0
                        defender|Peasants|hurt|2|3|0
                        defender|Peasants|felled|2|3|0
                        defender|Peasants|destroyed|1|3|0
                        defender|Peasants|pushed|1|6|0
                        attacker|Sergeants-at-Arms|hurt|0|1|0
                        attacker|Sergeants-at-Arms|felled|0|1|0
                        """);
    }

    @Test
    void aSampledAnswerSaysSoAndShowsNoFraction() {
        assertThat(fight("joan-of-arc/meung", "sergeants", "peasants", "--budget", "0")
                        .ok())
                .contains("Sampled, not exact", "10,000")
                .doesNotContain("/");
    }

    @Test
    void everyNameThatIsListedCanBeTyped() {
        for (String game : List.of("joan-of-arc/scenario", "un-pour-tous/skirmish", "edward-i/battle")) {
            var rules = Games.installed().get(game);
            var staging = rules.staging().get();
            String listed = Run.of("odds", "fight", game, "--list").ok().replace("\n ", "");
            for (var kinds : staging.kinds().map(kind -> kind.name()).grouped(staging.mostUnits())) {
                assertThat(listed).contains(kinds);
                assertThatThrownBy(() -> Matchup.of(kinds.mkString(", "), "").in(rules))
                        .hasMessageStartingWith("defender: Name a unit");
            }
        }
    }

    @Test
    void badInputIsNamed() {
        assertThat(fight("joan", "a", "b").refused()).contains("edward-i, joan-of-arc, un-pour-tous");
        assertThat(fight("edward-i", "knigts", "spearmen").refused())
                .contains("attacker: Unknown unit \"knigts\"", "Welsh spearmen, Scottish spearmen", "--list");
        assertThat(Run.of("odds", "fight", "edward-i").refused()).contains("--attacker UNITS");
    }

    private static Run fight(String game, String attackers, String defenders, String... more) {
        return Run.of(List.of("odds", "fight", game, "--attacker", attackers, "--defender", defenders)
                .appendAll(List.of(more))
                .toJavaArray(String[]::new));
    }
}
