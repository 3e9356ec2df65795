package io.github.hasard.edward;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Chances;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Chances.Winner;
import io.github.hasard.game.Game;
import io.github.hasard.game.Matchup;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Named units against each other. The dice and the faces that hit are worked by hand from the battle's figures. */
class MatchupTest {
    private static final Game<?, ?> GAME = EdwardI.battle();

    /** Armour is 10 for knights, 9 for foot sergeants and 7 for spearmen. Faces are those of a D10 that hit. */
    @ParameterizedTest
    @CsvSource({
        "knights, foot sergeants, 12, 5, 6, 1", // lances +3
        "2 stands of knights, foot sergeants with 5 casualties, 4, 5, 5, 1",
        "knights engaged, foot sergeants, 12, 2, 6, 1",
        "knights, foot sergeants on a hill, 12, 1, 6, 1", // no charge uphill, and -1
        "knights in the mud, foot sergeants, 12, 1, 6, 1",
        "knights on the flank, foot sergeants, 12, 7, 3, 1",
        "veteran knights with 1 hero, foot sergeants, 15, 6, 6, 1",
        "knights, Scottish spearmen in a schiltron, 6, 2, 6, 4", // thrown into disorder -1, braced -1; schiltron +3
    })
    void eachSideLosesTheHitsOfItsEnemysDice(
            String attacker, String defender, int dice, int faces, int diceBack, int facesBack) {
        Chances chances = Matchup.of(attacker, defender).in(GAME);
        Fraction ahead = Fraction.ZERO;
        for (int hits = 0; hits <= dice; hits++) {
            for (int back = 0; back <= diceBack; back++) {
                Fraction both = binomial(dice, faces, hits).times(binomial(diceBack, facesBack, back));
                Seq<Integer> lost = Array.of(back, hits);
                assertThat(chances.endings()
                                .probabilityOf(ending -> lost.equals(ending.attackers()
                                        .appendAll(ending.defenders())
                                        .map(Toll::lost))))
                        .isEqualTo(both);
                ahead = hits > back ? ahead.plus(both) : ahead;
            }
        }
        assertThat(chances.of(Winner.ATTACKER)).isEqualTo(ahead);
    }

    /** Three hits call for a test, which warriors fail on 1 to 4. */
    @ParameterizedTest
    @CsvSource({"'', '', 8, 4", "'', in a wood, 8, 2", "with no supply, '', 2, 4", "in a storm, '', 4, 4"})
    void aVolleyHitsAndMayShake(String bowmen, String target, int dice, int faces) {
        Chances chances = Matchup.of("4 stands of Welsh longbowmen " + bowmen, "Scottish spearmen " + target)
                .asShot()
                .in(GAME);
        Fraction tested = Array.rangeClosed(3, dice)
                .map(hits -> binomial(dice, faces, hits))
                .fold(Fraction.ZERO, Fraction::plus);
        assertThat(chances.ofDefender(0, Toll::hurt)).isEqualTo(Fraction.ONE.minus(binomial(dice, faces, 0)));
        assertThat(chances.ofDefender(0, toll -> toll.fates().contains("disordered")))
                .isEqualTo(tested.times(Fraction.of(4, 10)));
    }

    @Test
    void javelinsAnswerOnlyWithinTheirRange() {
        assertThat(Matchup.of("English archers", "Galwegians").asShot().in(GAME).ofAttacker(0, Toll::hurt))
                .isEqualTo(Fraction.ZERO);
        assertThat(Matchup.of("English archers at range 2", "Galwegians")
                        .asShot()
                        .in(GAME)
                        .ofAttacker(0, Toll::hurt))
                .isEqualTo(Fraction.ONE.minus(binomial(6, 3, 0)));
        assertThat(Matchup.of("Galwegians", "Welsh spearmen").asShot().in(GAME).ofDefender(0, Toll::hurt))
                .isEqualTo(Fraction.ONE.minus(binomial(6, 3, 0)));
    }

    @Test
    void aSecondAttackerTakesTheFlankAndIsNotStruck() {
        Chances chances = Matchup.of("2 knights of 1 stand", "foot sergeants").in(GAME);
        assertThat(chances.ofDefender(0, Toll::hurt))
                .isEqualTo(Fraction.ONE.minus(binomial(2, 5, 0).times(binomial(2, 7, 0))));
        assertThat(chances.ofAttacker(1, toll -> toll.lost() > 0)).isEqualTo(Fraction.ZERO);
    }

    @ParameterizedTest
    @CsvSource({
        "knights, 2 bidets, false, no more defenders",
        "knights with disorder 2, bidets, false, too disordered to charge",
        "knights, bidets, true, nothing to shoot with",
        "bidets at range 4, knights, true, further than",
        "knights with 18 casualties, bidets, false, 'is 17, not 18'"
    })
    void aFightThatCannotBeIsRefused(String attackers, String defenders, boolean shot, String cause) {
        Matchup melee = Matchup.of(attackers, defenders);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> (shot ? melee.asShot() : melee).in(GAME))
                .withMessageContaining(cause);
    }

    private static Fraction binomial(int dice, int faces, int hits) {
        Fraction chance = Fraction.ONE;
        for (int i = 0; i < dice; i++) {
            chance = chance.times(
                    i < hits ? Fraction.of((long) faces * (dice - i), 10L * (i + 1)) : Fraction.of(10 - faces, 10));
        }
        return chance;
    }
}
