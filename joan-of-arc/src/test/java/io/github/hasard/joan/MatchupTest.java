package io.github.hasard.joan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.hasard.data.Json;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Chances;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Chances.Winner;
import io.github.hasard.game.Game;
import io.github.hasard.game.Matchup;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Named units against each other. The figures are worked by hand from the dice's faces, or are the oracle's. */
class MatchupTest {
    private static final Game<?, ?> GAME = JoanOfArc.scenario();

    @ParameterizedTest
    @CsvSource({"R,-", "Y,W", "RR,B", "RRW,RR", "RB,BW", "RYW,BB", "RRRRWW,BBY"})
    void plainCardsTakeTheHitsOfTheOracle(String attack, String defence) throws IOException {
        Json card =
                Json.object().with("kind", "character").with("type", "infantry").with("health", 7);
        Json butt = defence.equals("-") ? card : card.with("defence", defence);
        Json cards = Json.object()
                .with("striker", card.with("name", "Striker").with("attack", attack))
                .with("butt", butt.with("name", "Butt"));
        Chances chances =
                Matchup.of("striker", "butt").in(GAME.withData(Json.object().with("cards", cards)));
        Seq<String[]> rows;
        try (var in = getClass().getResourceAsStream("/attack.tsv")) {
            rows = Array.ofAll(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines())
                    .map(line -> line.split("\t", -1))
                    .filter(row -> row[0].equals(attack) && row[1].equals(defence));
        }
        var expected = Distribution.weighted(rows.map(row -> Tuple.of(
                new Toll(
                        Integer.parseInt(row[2]) + Integer.parseInt(row[3]),
                        false,
                        row[4].equals("0") ? Array.empty() : Array.of("pushed")),
                Fraction.of(new BigInteger(row[5]), new BigInteger(row[6])))));
        assertThat(chances.endings().map(ending -> ending.defenders().head())).isEqualTo(expected);
    }

    /** A red die wounds on 4 faces and pushes on 1; a yellow one shields on 1, and a white one on 2. */
    @ParameterizedTest
    @CsvSource({
        "sergeants, peasants, 2, 3",
        "sergeants, peasants cornered, 5, 6",
        "sergeants, provincial militia, 5, 9", // 4/6 * 5/6
        "sergeants, provincial militia in a marsh, 2, 3", // the one Shield is lost
        "sergeants, provincial militia in a forest, 25, 54", // 4/6 * (5/6)^2
        "sergeants, provincial militia with parry, 25, 54",
        "sergeants, peasants behind stakes, 4, 9", // 4/6 * 4/6
        "sergeants with sunder, provincial militia, 2, 3",
        "sergeants, flavy, 1, 3", // a black die shields on 3
        "2 peasants, peasants, 11, 36", // 1 - (5/6)^2
        "3 peasants, peasants, 199, 324", // Support adds a white die: 1 - (5/6)^3 * 4/6
    })
    void skillsAndCoverCount(String attackers, String defender, int numerator, int denominator) {
        assertThat(Matchup.of(attackers, defender).in(GAME).ofDefender(0, Toll::felled))
                .isEqualTo(Fraction.of(numerator, denominator));
    }

    @Test
    void aWoundedCharacterFallsSooner() {
        assertThat(Matchup.of("sergeants", "Talbot").in(GAME).ofDefender(0, Toll::felled))
                .isEqualTo(Fraction.ZERO);
        assertThat(Matchup.of("sergeants", "wounded Talbot").in(GAME).ofDefender(0, Toll::felled))
                .isEqualTo(Fraction.of(4 * 3, 36));
    }

    /** The defender's red die wounds on 4 faces, shields on 1 and pushes on 1. The attacker's wounds on 4. */
    @Test
    void retaliationCanWinTheFight() {
        Chances chances = Matchup.of("sergeants", "sergeants").in(GAME);
        assertThat(chances.ofAttacker(0, Toll::felled)).isEqualTo(Fraction.of(4, 6));
        assertThat(chances.of(Winner.ATTACKER)).isEqualTo(Fraction.of(4, 36));
        assertThat(chances.of(Winner.DEFENDER)).isEqualTo(Fraction.of(2 * 4, 36));
    }

    /** Longbows count a Shield as a Disrupt, so each of two yellow dice wounds on 2 faces. */
    @Test
    void aShotUsesItsOwnDice() {
        assertThat(Matchup.of("bowmen", "peasants").asShot().in(GAME).ofDefender(0, Toll::felled))
                .isEqualTo(Fraction.of(36 - 16, 36));
    }

    @Test
    void pastTheBudgetItIsSampledAndSaysSo() {
        Chances chances = Matchup.of("sergeants", "peasants").withBudget(0).in(GAME);
        assertThat(chances.isExact()).isFalse();
        assertThat(chances.trials()).isEqualTo(10_000);
        assertThat(chances.ofDefender(0, Toll::felled).doubleValue()).isBetween(2.0 / 3 - 0.015, 2.0 / 3 + 0.015);
    }

    @ParameterizedTest
    @CsvSource({
        "bowmen, peasants, Ask for a shot",
        "peasants, Talbot with 2 wounds, 'is 1, not 2'",
        "peasants, peasants in a forest in a marsh, cannot be forest and marsh"
    })
    void aFightThatCannotBeIsRefused(String attackers, String defenders, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Matchup.of(attackers, defenders).in(GAME))
                .withMessageContaining(cause);
    }
}
