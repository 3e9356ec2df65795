package io.github.hasard.joan.combat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.joan.Exactly;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.joan.Scene;
import io.github.hasard.joan.army.Card;
import io.github.hasard.joan.battle.CombatEvent.Compared;
import io.github.hasard.joan.internal.world.CardFigures;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Fractions that were worked out apart from this library. */
class AttackOracleTest {

    static java.util.List<String> matchUps() throws IOException {
        return rows().map(row -> row[0] + " " + row[1]).distinct().asJava();
    }

    @ParameterizedTest
    @MethodSource("matchUps")
    @Tag("whole-games")
    void theCodeThatResolvesCombatGivesTheIndependentOdds(String matchUp) throws IOException {
        String[] dice = matchUp.split(" ", -1);
        Scene scene = Scene.field()
                .french("dummy@a")
                .english("post@b")
                .edit(world -> armed(armed(world, 0, dice[0], "-"), 1, "-", dice[1]));
        Distribution<Hits> odds = Exactly.first(
                scene.attack("dummy", "b").position(),
                event -> event instanceof Compared compared ? Option.some(compared.landed()) : Option.none());
        matches(odds, matchUp);
    }

    @ParameterizedTest
    @MethodSource("matchUps")
    void theDiceBoxGivesTheIndependentOdds(String matchUp) throws IOException {
        String[] dice = matchUp.split(" ", -1);
        matches(JoanOfArc.dice().odds(CombatDice.parse(dice[0]), CombatDice.parse(dice[1])), matchUp);
    }

    @Test
    void theDoomDieHasTwoDeathsTwoRalliesAndOneOfEachOtherFace() {
        assertThat(JoanOfArc.dice().doom().faces())
                .containsExactlyInAnyOrder(
                        Doom.DEATH, Doom.DEATH, Doom.RALLY, Doom.RALLY, Doom.DELAYED_RALLY, Doom.DISRUPTED);
    }

    @Test
    void aHandfulIsReadInAnyOrderAndCaseAndBadOnesAreExplained() {
        assertThat(CombatDice.parse(" w r R ")).isEqualTo(new CombatDice(0, 2, 0, 1));
        assertThatThrownBy(() -> CombatDice.parse("RRX")).hasMessageContaining("B, R, Y and W");
        assertThatThrownBy(() -> CombatDice.parse("R".repeat(41))).hasMessageContaining("40 dice at most");
    }

    private static void matches(Distribution<Hits> odds, String matchUp) throws IOException {
        List<String[]> expected = rows().filter(row -> matchUp.equals(row[0] + " " + row[1]));
        assertThat(odds.size()).isEqualTo(expected.size());
        for (String[] row : expected) {
            var hits = new Hits(Integer.parseInt(row[2]), Integer.parseInt(row[3]), Integer.parseInt(row[4]));
            assertThat(odds.probability(hits)).isEqualTo(Fraction.of(Long.parseLong(row[5]), Long.parseLong(row[6])));
        }
    }

    private static World armed(World world, int index, String attack, String defence) {
        Piece piece = world.pieces()[index];
        Card card = new CardFigures.Builder()
                .from(piece.card())
                .attack(CombatDice.parse(attack))
                .defence(CombatDice.parse(defence))
                .build();
        return world.with(piece.with(new Profile(card, List.empty(), List.empty())));
    }

    private static List<String[]> rows() throws IOException {
        try (InputStream in = AttackOracleTest.class.getResourceAsStream("/attack.tsv")) {
            return List.ofAll(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines())
                    .tail()
                    .map(line -> line.split("\t", -1));
        }
    }
}
