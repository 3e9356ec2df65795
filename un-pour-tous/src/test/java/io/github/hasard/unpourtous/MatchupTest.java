package io.github.hasard.unpourtous;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Chances;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Chances.Winner;
import io.github.hasard.game.Game;
import io.github.hasard.game.Matchup;
import io.github.hasard.game.Staging.Unit;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Named fighters against each other. The figures are worked by hand from the book's charts, or are the oracle's. */
class MatchupTest {
    private static final Game<?, ?> GAME = UnPourTous.skirmish();

    /** Each stance is attacks, parries and Fighting. */
    @ParameterizedTest
    @ValueSource(strings = {"1 0 4 1 0 4", "1 1 4 1 1 4", "2 0 3 0 2 3", "2 1 3 1 2 5", "3 1 2 2 2 6", "0 3 4 3 0 4"})
    void theSideWithMoreUnparriedHitsWinsAsTheOracleSays(String stances) throws IOException {
        Seq<Integer> n = Array.of(stances.split(" ", -1)).map(Integer::valueOf);
        Seq<String> men = n.grouped(3)
                .map(it -> "guard with a hand axe, attacks " + (it.get(0) + it.get(1)) + ", parries " + it.get(1)
                        + ", fighting " + it.get(2))
                .toArray();
        Chances chances = Matchup.of(men.head(), men.last()).in(GAME);
        Seq<String[]> rows;
        try (var in = UnPourTous.class.getResourceAsStream("/META-INF/hasard/melee.tsv")) {
            rows = Array.ofAll(new String(in.readAllBytes(), StandardCharsets.UTF_8).lines())
                    .filter(line -> line.startsWith(n.mkString("", "\t", "\t")))
                    .map(line -> line.split("\t", -1));
        }
        assertThat(chances.isExact()).isTrue();
        for (Winner winner : Winner.values()) {
            assertThat(chances.of(winner))
                    .isEqualTo(rows.filter(row -> Integer.compare(Integer.parseInt(row[6]), Integer.parseInt(row[7]))
                                    == 1 - winner.ordinal())
                            .map(row -> Fraction.of(new BigInteger(row[8]), new BigInteger(row[9])))
                            .fold(Fraction.ZERO, Fraction::plus));
        }
    }

    /** A Guard hits on 4. Strength 3 wounds Grit 3 on 4, and Grit 4 on 5. */
    @ParameterizedTest
    @CsvSource({
        "guard with a hand axe, guard with a hand axe and no parries, 1, 4",
        "guard with a hand axe, guard with a hand axe and 1 parry, 1, 8",
        "guard with a hand axe, guard with a hand axe and a breastplate and no parries, 1, 6",
        "guard with fists, guard with a hand axe and no parries, 1, 6",
        "2 guards with hand axes, guard with a hand axe and no parries, 7, 16", // 1 - (3/4)^2
        "flanking guard with a hand axe and no parries, guard with a hand axe and no parries, 7, 16",
        "guard with a hand axe and no parries, wounded Castelnau with a hand axe and no parries (faith 0; panache 0), 1, 6",
    })
    void kitNumbersAndWoundsCountInAMelee(String attackers, String defender, int numerator, int denominator) {
        assertThat(Matchup.of(attackers, defender).in(GAME).ofDefender(0, Toll::felled))
                .isEqualTo(Fraction.of(numerator, denominator));
    }

    /** A Guard shoots on 5. A bow has Strength 3. */
    @ParameterizedTest
    @CsvSource({
        "guard with a bow, guard, 1, 6",
        "guard with a bow, guard behind cover 5, 1, 18",
        "6 guards with bows, guard behind cover 5, 9874655, 34012224", // 1 - (17/18)^6
        "guard with a bow and shooting 2, guard, 5, 12",
        "3 guards with bows, guard, 91, 216", // 1 - (5/6)^3
    })
    void aShotMustHitPassCoverAndWound(String shooters, String target, int numerator, int denominator) {
        var game = UnPourTous.skirmish().withOption("dive-for-cover", false);
        Chances chances =
                Matchup.of(shooters, target + " with a musket").asShot().in(game);
        assertThat(chances.ofDefender(0, Toll::felled)).isEqualTo(Fraction.of(numerator, denominator));
        assertThat(chances.ofAttacker(0, Toll::hurt)).isEqualTo(Fraction.ZERO);
    }

    @Test
    void aVeteranWinsATie() {
        Chances chances = Matchup.of(
                        "guard with a hand axe and no parries", "guard with a hand axe, no parries, veteran soldier")
                .in(GAME);
        assertThat(chances.of(Winner.DEFENDER)).isEqualTo(Fraction.of(3, 4));
        assertThat(chances.assumptions()).contains("Guard (attacker), with hand axe, rolls 1 attack and 0 parries.");
    }

    @Test
    void aMemberOfYourOwnRosterIsKnownByName() {
        var rules = UnPourTous.rules();
        var roster = rules.roster("guards");
        var renamed = roster.withMembers(roster.members().update(0, leader -> leader.withName("Jussac")));
        Chances own = Matchup.of("Jussac", "manservant")
                .in(UnPourTous.skirmish().between(renamed, rules.roster("musketeers")));
        assertThat(own.endings())
                .isEqualTo(Matchup.of("Valcourt", "manservant").in(GAME).endings());
    }

    @Test
    void everyoneInACrowdIsInTheOneFight() {
        for (int few = 1; few <= 6; few++) {
            for (int many = few; many <= 6; many++) {
                var staging = GAME.staging().get();
                Seq<Unit> all = Array.range(0, 6).map(i -> new Unit("Guard", "Guard " + i, LinkedHashMap.empty()));
                var field = ((SkirmishState) staging.stage(all.take(few), all.take(many), false)
                                .start())
                        .field();
                assertThat(field.fight(field.fighters().head())).hasSize(few + many);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "guard, guard behind cover 4, false, only for the target of a shot",
        "guard, guard, true, Give him a weapon",
        "guard with a bow, 2 guards, true, one target",
        "guard, guard with 9 parries, false, may parry with 0 to 2",
        "guard, wounded guard, false, 'is 0, not 1'",
        "brigadier, guard, false, 'Brigadier (musketeers), Brigadier (guards), Brigadier (soldiers)'"
    })
    void aFightThatCannotBeIsRefused(String attackers, String defenders, boolean shot, String cause) {
        Matchup melee = Matchup.of(attackers, defenders);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> (shot ? melee.asShot() : melee).in(GAME))
                .withMessageContaining(cause);
    }
}
