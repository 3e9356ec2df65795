package io.github.hasard.unpourtous.swordplay;

import static io.github.hasard.unpourtous.Scene.GAME;
import static io.github.hasard.unpourtous.Scene.RULES;
import static io.github.hasard.unpourtous.Scene.contact;
import static io.github.hasard.unpourtous.Scene.hero;
import static io.github.hasard.unpourtous.Scene.man;
import static io.github.hasard.unpourtous.Scene.with;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.Scene;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Member;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SwordplayTest {
    /** The independently computed table: for each pair of stances, the chance of each outcome. */
    private static Map<Tuple2<Stance, Stance>, Map<Hits, Fraction>> oracle() throws IOException {
        Map<Tuple2<Stance, Stance>, Map<Hits, Fraction>> cases = LinkedHashMap.empty();
        try (InputStream in = SwordplayTest.class.getResourceAsStream("/META-INF/hasard/melee.tsv")) {
            for (String line : new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .skip(1)
                    .toList()) {
                String[] cells = line.split("\t", -1);
                int[] n = Arrays.stream(cells, 0, 8).mapToInt(Integer::parseInt).toArray();
                var stances = Tuple.of(new Stance(n[0], n[1], n[2]), new Stance(n[3], n[4], n[5]));
                Fraction chance = Fraction.of(new BigInteger(cells[8]), new BigInteger(cells[9]));
                cases = cases.put(
                        stances, cases.getOrElse(stances, TreeMap.empty()).put(new Hits(n[6], n[7]), chance));
            }
        }
        assertThat(cases).hasSize(12);
        return cases;
    }

    private static void assertSame(Distribution<Hits> odds, Map<Hits, Fraction> expected) {
        assertThat(odds.outcomes()).containsExactlyInAnyOrderElementsOf(expected.keySet());
        expected.forEach((hits, chance) -> assertThat(odds.probability(hits)).isEqualTo(chance));
    }

    @Test
    void theOddsOfHitsAreThoseOfTheOracle() throws IOException {
        oracle().forEach((stances, expected) -> assertSame(Swordplay.hits(stances._1, stances._2), expected));
    }

    @Tag("whole-games")
    @Test
    void fightsPlayedOverEveryFallOfTheDiceGiveTheOracle() throws IOException {
        oracle().forEach((stances, expected) -> {
            Scene scene = contact(swordsman(stances._1), swordsman(stances._2)).fight();
            for (var side : List.of(Tuple.of("B1", stances._1), Tuple.of("A1", stances._2))) {
                if (side._2.dice() > 0) {
                    scene.play("split " + side._1 + " " + side._2);
                }
            }
            Distribution<Object> ways = Distribution.certain(scene.state());
            while (ways.outcomes().exists(SkirmishState.class::isInstance)) {
                ways = ways.flatMap(SwordplayTest::onward);
            }
            assertSame(ways.map(Hits.class::cast), expected);
        });
    }

    private static Member swordsman(Stance stance) {
        return with(
                with(man("rapier"), Characteristic.ATTACKS, stance.dice()), Characteristic.FIGHTING, stance.fighting());
    }

    /** From a state, each throw of its dice; a way ends as the hits that the game announces. */
    private static Distribution<Object> onward(Object way) {
        if (!(way instanceof SkirmishState state)) {
            return Distribution.certain(way);
        }
        return ((Turn.Chance) GAME.turn(state)).odds().map(outcome -> {
            Transition<SkirmishState> next = GAME.play(state, outcome).get();
            return next.events()
                    .filter(FightEvent.Decided.class::isInstance)
                    .map(FightEvent.Decided.class::cast)
                    .<Object>map(decided -> new Hits(decided.firstHits(), decided.secondHits()))
                    .getOrElse(next.state());
        });
    }

    @Test
    void withOneDieEachThePayoffsAreAsWorkedByHand() {
        // Succeeding on 2/3 against 1/2. Both attack: 2/3 x 1/2 - 1/3 x 1/2. One attacks: his chance times the other's
        // failure.
        Advice advice = Swordplay.advise(1, 3, 1, 4);
        assertThat(advice.payoffs().map(row -> row.mkString(" "))).containsExactly("1/6 1/3", "-1/6 0");
        assertThat(advice.strategy().outcomes()).containsExactly(new Stance(1, 0, 3));
        assertThat(advice.value()).isEqualTo(Fraction.of(1, 6));
    }

    @Test
    void aGameWithNoSaddlePointIsSolvedByAMixture() {
        Seq<Stance> two = Array.of(new Stance(1, 0, 4), new Stance(0, 1, 4));
        Seq<Seq<Fraction>> payoffs = Array.of(
                Array.of(Fraction.of(3, 1), Fraction.of(-1, 1)), Array.of(Fraction.of(-2, 1), Fraction.of(1, 1)));
        Advice advice = MatrixGame.solve(two, two, payoffs);
        assertThat(advice.mix()).containsExactly(Fraction.of(3, 7), Fraction.of(4, 7));
        assertThat(advice.foeMix()).containsExactly(Fraction.of(2, 7), Fraction.of(5, 7));
        assertThat(advice.value()).isEqualTo(Fraction.of(1, 7));
    }

    @Property(seed = "1", tries = 40)
    void neitherSideCanDoBetterThanItsMixture(
            @ForAll @IntRange(max = 5) int dice,
            @ForAll @IntRange(min = 1, max = 7) int fighting,
            @ForAll @IntRange(max = 5) int foeDice,
            @ForAll @IntRange(min = 1, max = 7) int foeFighting) {
        assertUnbeatable(Swordplay.advise(dice, fighting, foeDice, foeFighting));
    }

    private static void assertUnbeatable(Advice advice) {
        for (Seq<Fraction> mix : List.of(advice.mix(), advice.foeMix())) {
            assertThat(mix.reduce(Fraction::plus)).isEqualTo(Fraction.ONE);
            assertThat(mix).allMatch(share -> share.signum() >= 0);
        }
        for (Seq<Fraction> row : advice.payoffs()) {
            assertThat(row.zipWith(advice.foeMix(), Fraction::times).reduce(Fraction::plus))
                    .isLessThanOrEqualTo(advice.value());
        }
        for (int reply : Array.range(0, advice.foe().size())) {
            assertThat(advice.payoffs()
                            .zipWith(
                                    advice.mix(), (row, share) -> row.get(reply).times(share))
                            .reduce(Fraction::plus))
                    .isGreaterThanOrEqualTo(advice.value());
        }
    }

    @Test
    void adviceFromTheRulesAgreesWithAdviceFromDiceAloneWhenNothingElseCounts() {
        Member better = with(man("rapier", "dagger"), Characteristic.FIGHTING, 3);
        assertThat(Swordplay.advise(RULES, better, man("rapier", "dagger"), Goal.WIN)
                        .payoffs())
                .isEqualTo(Swordplay.advise(2, 3, 2, 4).payoffs());
    }

    @Test
    void adviceCountsWeaponsSkillsAndFaith() {
        // Against a parry, an attack lands 1 time in 4. A club then always fells; a rapier wounds half of the time.
        assertThat(attackAgainstParry(man("club"), man(), Goal.FELL)).isEqualTo(Fraction.of(1, 4));
        assertThat(attackAgainstParry(man("rapier"), man(), Goal.FELL)).isEqualTo(Fraction.of(1, 8));
        // One point of Faith saves half of the single wounds (17 in 36), and never a critical hit (1 in 36).
        assertThat(attackAgainstParry(man("rapier"), hero(0, 1), Goal.WOUND)).isEqualTo(Fraction.of(19, 4 * 72));
        // A veteran takes the three ties in four.
        assertThat(attackAgainstParry(man(), man("veteran-soldier"), Goal.WIN)).isEqualTo(Fraction.of(-1, 2));
    }

    private static Fraction attackAgainstParry(Member own, Member foe, Goal goal) {
        return Swordplay.advise(RULES, own, foe, goal).payoffs().head().last();
    }

    @Test
    void adviceIsGivenInAGameForSingleCombatOnly() {
        Scene scene = contact(hero(0, 1, "rapier", "dagger", "botte-gasconne"), hero(0, 2, "halberd", "repartee"));
        assertUnbeatable(Swordplay.advise(scene.fight().state().field(), FighterId.parse("B1"), Goal.WOUND)
                .get());
        assertThat(Swordplay.advise(scene.b(man(), "9,10").position(Phase.FIGHTING), FighterId.parse("A1"), Goal.WIN))
                .isEmpty();
    }

    @Test
    void aStanceHasUpToFortyDiceAndAdviceIsForUpToTwelve() {
        assertThat(new Stance(25, 15, 7).dice()).isEqualTo(40);
        assertThatThrownBy(() -> new Stance(25, 16, 4)).hasMessageContaining("40 at most");
        assertThatThrownBy(() -> new Stance(1, 1, 8)).hasMessageContaining("from 1 to 7");
        assertThat(Swordplay.advise(12, 4, 0, 4).own()).hasSize(13);
        assertThatThrownBy(() -> Swordplay.advise(13, 4, 1, 4)).hasMessageContaining("0 to 12 dice");
        Member many = with(man("rapier", "dagger", "botte-gasconne", "botte-florentine"), Characteristic.ATTACKS, 10);
        assertThatThrownBy(() -> Swordplay.advise(RULES, many, man(), Goal.WIN)).hasMessageContaining("not 13");
    }

    @Test
    void hitsSortByTheFirstFightersAndThenTheSeconds() {
        assertThat(Array.of(new Hits(1, 0), new Hits(0, 2), new Hits(0, 1)).sorted())
                .containsExactly(new Hits(0, 1), new Hits(0, 2), new Hits(1, 0));
    }

    @Tag("soak")
    @Test
    void adviceBetweenGiantsIsRefusedAndNotWaitedFor() {
        Member giant =
                with(with(hero(0, 10, "rapier", "fine-lame"), Characteristic.ATTACKS, 10), Characteristic.WOUNDS, 10);
        assertThatThrownBy(() -> Swordplay.advise(RULES, giant, giant, Goal.WOUND))
                .hasMessageContaining("too many dice");
    }
}
