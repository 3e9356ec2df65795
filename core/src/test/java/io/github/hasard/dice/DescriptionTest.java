package io.github.hasard.dice;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Every kind of roll knows whether it needs dice, and says which. */
class DescriptionTest {
    private static final Roll<Integer> TWO = Roll.always(2);
    private static final Pool<Integer> NONE = Pool.empty();
    private static final Pool<Integer> PAIR = Die.D6.times(2);
    private static final Deck<Integer> DECK = Deck.of(List.of(1, 2, 2));

    static Stream<Arguments> rolls() {
        return Stream.of(
                Arguments.of(TWO.named("two"), "two", true),
                Arguments.of(Die.d(1).named("one"), "one", false),
                Arguments.of(TWO.flatMap(Roll::always), "no dice", true),
                Arguments.of(TWO.flatMap(Die::d), "d2", false),
                Arguments.of(Die.D6.flatMap(Roll::always), "d6, then any dice it calls for", false),
                Arguments.of(TWO.zip(TWO, Integer::sum), "no dice", true),
                Arguments.of(TWO.zip(Die.D6, Integer::sum), "d6", false),
                Arguments.of(Roll.sequence(List.of(TWO, TWO)), "no dice", true),
                Arguments.of(Roll.sequence(List.of(Die.D6, TWO, Die.d(4))), "d6, then d4", false),
                Arguments.of(TWO.rerollOnce(n -> n == 1), "no dice, rerolled once if need be", true),
                Arguments.of(Die.D6.rerollOnce(n -> n == 1), "d6, rerolled once if need be", false),
                Arguments.of(TWO.rerollUntil(n -> n > 1), "no dice, rerolled until it stands", true),
                Arguments.of(Die.D6.rerollUntil(n -> n > 1), "d6, rerolled until it stands", false),
                Arguments.of(NONE.each(), "no dice", true),
                Arguments.of(PAIR.each(), "2d6", false),
                Arguments.of(NONE.sum(n -> n), "no dice", true),
                Arguments.of(PAIR.keepLowest(1, n -> n), "2d6, keeping the lowest 1", false),
                Arguments.of(NONE.fold(List.of(1), 0, (sum, face, count) -> sum), "no dice", true),
                Arguments.of(
                        NONE.foldAgainst(PAIR, List.of(1), 0, (sum, face, ours, theirs) -> sum),
                        "no dice against 2d6",
                        false),
                Arguments.of(DECK.draw(0), "0 cards from 3", true),
                Arguments.of(DECK.draw(3), "3 cards from 3", false),
                Arguments.of(DECK.drawUntil(n -> n > 1), "cards until one of the 2 wanted, in a deck of 3", false),
                Arguments.of(Dice.parse("0d6"), "0d6", true),
                Arguments.of(Dice.parse("2d6"), "2d6", false));
    }

    @ParameterizedTest
    @MethodSource("rolls")
    void aRollIsCertainExactlyWhenItReadsNoFaces(Roll<?> roll, String text, boolean certain) {
        assertThat(roll).hasToString(text);
        assertThat(roll.isCertain()).isEqualTo(certain).isEqualTo(roll.read("").isRight());
    }

    @Test
    void aMisreadCountsNoFacesAsNone() {
        assertThat(TWO.read("1").getLeft()).endsWith("1 given, but it takes none.");
        assertThat(Die.d(1).read("").getLeft()).endsWith("none given, and the next is from d1 (1).");
    }

    @Test
    void aLongTextIsQuotedToFortyCharacters() {
        String forty = "x".repeat(40);
        assertThat(Die.D6.read(forty).getLeft()).contains('"' + forty + '"');
        assertThat(Die.D6.read(forty + "x").getLeft()).contains('"' + forty + "...\"");
    }

    @Test
    void theLargestDieReadsItsHighestFace() {
        assertThat(Die.d(Integer.MAX_VALUE).read("2147483647").get().result()).isEqualTo(Integer.MAX_VALUE);
        assertThat(Die.d(101).read("101").get().text()).isEqualTo("101");
    }

    @Test
    void valuesThatDifferAreUnequalAndHashApart() {
        List<Object> values = List.of(
                DECK,
                DECK.remove(2),
                Table.of(1, 6, "a"),
                Table.of(1, 6, "b"),
                PAIR,
                Die.D6.times(3),
                Die.D6,
                Die.d(8),
                Dice.parse("2D"),
                Dice.parse("3D"),
                Fraction.of(1, 2),
                Fraction.of(1, 3),
                Fraction.of(2, 3),
                PAIR.read("1 4").get().result(),
                PAIR.read("2 3").get().result(),
                Die.D6.distribution(),
                Die.d(8).distribution());
        assertThat(values.map(Object::hashCode)).doesNotHaveDuplicates();
        values.forEach(
                value -> assertThat(values.count(value::equals)).as("%s", value).isEqualTo(1));
        assertThat(Table.of(1, 6, "a")).isEqualTo(Table.of(1, 6, "a"));
        assertThat(List.of(DECK.isEmpty(), DECK.filter(card -> false).isEmpty()))
                .containsExactly(false, true);
    }
}
