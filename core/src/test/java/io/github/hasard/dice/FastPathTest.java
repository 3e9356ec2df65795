package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each fast path gives what listing every throw gives. */
class FastPathTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5})
    void notationSumsKeepsDropsAndCountsAsListingDoes(int sides) {
        for (int n = 0; n <= 4; n++) {
            assertSuffixes(n + "d" + sides, n, Naive.numbers(sides));
        }
    }

    @Tag("whole-games")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5})
    void fiveOrSixDiceAreKeptAndCountedAsListingDoes(int sides) {
        for (int n = 5; n <= 6; n++) {
            assertSuffixes(n + "d" + sides, n, Naive.numbers(sides));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 5})
    void rerolledDiceAreKeptAndCountedAsListingDoes(int rerolled) {
        List<Integer> die = Naive.sequences(Collections.nCopies(2, Naive.numbers(4))).stream()
                .map(two -> two.get(0) == rerolled ? two.get(1) : two.get(0))
                .toList();
        for (int n = 0; n <= 3; n++) {
            assertSuffixes(n + "d4ro" + rerolled, n, die);
        }
    }

    @Test
    void tensAndUnitsAreKeptAndCountedAsListingDoes() {
        List<Integer> die = IntStream.rangeClosed(11, 66)
                .filter(n -> n % 10 >= 1 && n % 10 <= 6)
                .boxed()
                .toList();
        assertSuffixes("1D66", 1, die);
        assertSuffixes("2D66", 2, die);
        Naive.assertOdds(
                Dice.parse("3D66"), Naive.sequences(Collections.nCopies(3, die)), faces -> Naive.trimmed(faces, 0, 0));
    }

    @Test
    void aDieIsHalvedBeforeAnythingElse() {
        assertSuffixes("½D", 1, List.of(1, 1, 2, 2, 3, 3));
        assertSuffixes("½d5", 1, List.of(1, 1, 2, 2, 3));
        assertSuffixes("½Dro1", 1, List.of(1, 2, 3, 2, 2, 2, 3, 3, 3));
    }

    private static void assertSuffixes(String dice, int n, List<Integer> die) {
        List<List<Integer>> all = Naive.sequences(Collections.nCopies(n, die));
        Naive.assertOdds(Dice.parse(dice), all, faces -> Naive.trimmed(faces, 0, 0));
        for (int k : IntStream.rangeClosed(0, n + 1).toArray()) {
            int rest = Math.max(0, n - k);
            Naive.assertOdds(Dice.parse(dice + "kh" + k), all, faces -> Naive.trimmed(faces, rest, 0));
            Naive.assertOdds(Dice.parse(dice + "kl" + k), all, faces -> Naive.trimmed(faces, 0, rest));
            Naive.assertOdds(Dice.parse(dice + "dh" + k), all, faces -> Naive.trimmed(faces, 0, k));
            Naive.assertOdds(Dice.parse(dice + "dl" + k), all, faces -> Naive.trimmed(faces, k, 0));
            Naive.assertOdds(Dice.parse(dice + ">=" + k), all, faces ->
                    (int) faces.stream().filter(f -> f >= k).count());
            Naive.assertOdds(Dice.parse(dice + "kl" + k + ">=2"), all, faces ->
                    (int) faces.stream().sorted().limit(k).filter(f -> f >= 2).count());
        }
    }

    /** Up to six dice of up to two kinds, with repeated, negative and far-apart faces. */
    @Provide
    Arbitrary<List<List<Integer>>> dice() {
        Arbitrary<List<Integer>> die =
                Arbitraries.of(-2, 0, 1, 2, 3, 5, 1000).list().ofMinSize(1).ofMaxSize(4);
        return die.list()
                .ofMinSize(1)
                .ofMaxSize(2)
                .flatMap(kinds -> Arbitraries.of(kinds).list().ofMaxSize(6));
    }

    private static Pool<Integer> pool(List<List<Integer>> dice) {
        return Pool.of(Array.ofAll(dice).map(faces -> Die.of("die", Array.ofAll(faces))));
    }

    @Property(seed = "1", tries = 300)
    void aMixedPoolSumsKeepsDropsAndCountsAsListingDoes(
            @ForAll("dice") List<List<Integer>> dice, @ForAll @IntRange(max = 5) int k) {
        Pool<Integer> pool = pool(dice);
        List<List<Integer>> all = Naive.sequences(dice);
        int rest = Math.max(0, dice.size() - k);
        Naive.assertOdds(pool.sum(n -> n), all, faces -> Naive.trimmed(faces, 0, 0));
        Naive.assertOdds(pool.count(n -> n >= k), all, faces ->
                (int) faces.stream().filter(f -> f >= k).count());
        Naive.assertOdds(pool.keepHighest(k, n -> n), all, faces -> Naive.trimmed(faces, rest, 0));
        Naive.assertOdds(pool.keepLowest(k, n -> n), all, faces -> Naive.trimmed(faces, 0, rest));
        Naive.assertOdds(pool.dropHighest(k, n -> n), all, faces -> Naive.trimmed(faces, 0, k));
        Naive.assertOdds(
                pool.dropLowest(k, n -> n % 2),
                all,
                faces -> Naive.trimmed(faces.stream().map(n -> n % 2).toList(), k, 0));
    }

    @Property(seed = "1", tries = 200)
    void talliesAreTheSortedThrows(@ForAll("dice") List<List<Integer>> dice) {
        Pool<Integer> pool = pool(dice);
        Naive.assertOdds(
                pool.map(tally -> tally.faces().toJavaList()),
                Naive.sequences(dice),
                faces -> faces.stream().sorted().toList());
        assertThat(pool.distribution().size())
                .isEqualTo(pool.map(Tally::faces).distribution().size());
        Naive.assertOutcomesReadBack(pool);
    }

    @Property(seed = "1", tries = 200)
    void eachDieKeepsItsPlaceButForOrderAmongItsTwins(@ForAll("dice") List<List<Integer>> dice) {
        Naive.assertOdds(pool(dice).each().map(Seq::toJavaList), Naive.sequences(dice), faces -> {
            List<Integer> sorted = new ArrayList<>(faces);
            int from = 0;
            for (int to = 1; to <= dice.size(); to++) {
                if (to == dice.size() || !dice.get(to).equals(dice.get(from))) {
                    sorted.subList(from, to).sort(Comparator.comparing(dice.get(from)::indexOf));
                    from = to;
                }
            }
            return sorted;
        });
    }

    @Provide
    Arbitrary<List<Integer>> orders() {
        return Arbitraries.of(-2, 0, 1, 2, 3, 5, 9, 1000)
                .list()
                .uniqueElements()
                .ofMaxSize(8);
    }

    @Property(seed = "1", tries = 300)
    void anOpposedFoldSeesTheCountsThatListingSees(
            @ForAll("dice") List<List<Integer>> dice,
            @ForAll @IntRange(max = 6) int cut,
            @ForAll("orders") List<Integer> order) {
        int ours = Math.min(cut, dice.size());
        Pool.OpposedStep<Integer, Integer> step = (state, face, a, b) -> Math.floorMod(3 * state + face * a - b, 17);
        Roll<Integer> roll = pool(dice.subList(0, ours))
                .foldAgainst(pool(dice.subList(ours, dice.size())), Array.ofAll(order), 1, step);
        Naive.assertOdds(roll, Naive.sequences(dice), faces -> {
            int state = 1;
            for (int face : order) {
                state = step.next(
                        state,
                        face,
                        Collections.frequency(faces.subList(0, ours), face),
                        Collections.frequency(faces.subList(ours, faces.size()), face));
            }
            return state;
        });
    }

    @Test
    void aFoldStaysExactWhenWeightsOutgrowALong() {
        for (int n : new int[] {23, 24, 25, 40}) {
            var total = Die.D6.times(n).fold(Die.D6.faces(), 0, (sum, face, count) -> sum + face * count);
            assertThat(total.distribution()).isEqualTo(Dice.parse(n + "d6").distribution());
        }
    }

    @Provide
    Arbitrary<List<Integer>> decks() {
        return Arbitraries.integers().between(1, 4).list().ofMaxSize(7);
    }

    @Property(seed = "1", tries = 200)
    void handsAreTheSubsetsOfTheDeck(@ForAll("decks") List<Integer> cards, @ForAll @IntRange(max = 7) int wanted) {
        int n = wanted % (cards.size() + 1);
        List<Integer> subsets = IntStream.range(0, 1 << cards.size())
                .filter(bits -> Integer.bitCount(bits) == n)
                .boxed()
                .toList();
        Naive.assertOdds(
                Deck.of(Array.ofAll(cards)).draw(n).map(Seq::toJavaList),
                subsets,
                bits -> IntStream.range(0, cards.size())
                        .filter(i -> (bits >> i & 1) == 1)
                        .mapToObj(cards::get)
                        .sorted()
                        .toList());
    }
}
