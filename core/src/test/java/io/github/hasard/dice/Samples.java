package io.github.hasard.dice;

import io.vavr.collection.Array;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;

/** Random notation and rolls for the properties. */
final class Samples {
    private Samples() {}

    static Arbitrary<String> notation() {
        Arbitrary<String> term = Combinators.combine(
                        Arbitraries.of("d4", "D6", "2d3", "3D", "1d", "½D", "1/2d6", "½d7", "0d8", "4d2", "d1", "D66"),
                        Arbitraries.of("", "", "ro1", "RO2"),
                        Arbitraries.of("", "", "kh1", " kl2", "dh1", "DL1", "kh0"),
                        Arbitraries.of("", "", "", ">=3", " >= 1"))
                .as((dice, reroll, keep, count) -> dice + reroll + keep + count);
        Arbitrary<String> leaf = Arbitraries.oneOf(term, term, Arbitraries.of("0", "3", "-2", "2½D"));
        return combined(Arbitraries.oneOf(leaf, combined(leaf, leaf)), leaf);
    }

    private static Arbitrary<String> combined(Arbitrary<String> large, Arbitrary<String> small) {
        return Combinators.combine(
                        large,
                        small,
                        Arbitraries.of(
                                "%s+%s", "%s - %s", "%2$s-(%1$s)", "-(%s)+%s", "(%s)*-2+%s", "(%s)", "%2$s-2 x (%1$s)"))
                .as((a, b, form) -> String.format(Locale.ROOT, form, a, b));
    }

    /** Small integer rolls of every kind. */
    static List<Roll<Integer>> rolls() {
        Pool<Symbols.Symbol> mixed = Symbols.RED.times(2).plus(Symbols.WHITE, 1);
        return List.of(
                Roll.always(2),
                Die.D6,
                Die.of("average", Array.of(2, 3, 3, 4, 4, 5)),
                Dice.parse("4d6kh3"),
                Dice.parse("½D-d4"),
                Dice.parse("3d4ro1>=3"),
                Die.d(4).rerollOnce(n -> n < 3),
                Dice.parse("2d4").rerollUntil(n -> n % 2 == 1),
                Die.d(3).flatMap(n -> Die.d(4).times(n - 1).sum(face -> face)),
                Die.d(4).zip(Die.d(3), Math::max).named("the better"),
                mixed.map(tally -> tally.count(Symbols.Symbol.PUSH)),
                mixed.each().map(faces -> faces.get(1).ordinal()),
                mixed.keepLowest(2, Symbols.Symbol::ordinal),
                Symbols.clash(mixed, Symbols.WHITE.times(2))
                        .map(clash -> clash.first().disrupts()),
                Deck.of(Array.of(1, 1, 2, 5)).draw(),
                Deck.of(Array.of(1, 1, 2, 5, 5, 7)).draw(3).map(hand -> hand.get(1)),
                Roll.sequence(Array.of(Die.d(2), Die.d(3))).map(both -> both.get(0) * 10 + both.get(1)),
                Table.of(2, 6, 0).row(7, 1).row(8, 12, 2).rolledWith(Dice.parse("2D")));
    }
}
