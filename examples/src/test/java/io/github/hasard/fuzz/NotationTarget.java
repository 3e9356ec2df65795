package io.github.hasard.fuzz;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.DiceException;
import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Dice notation. What parses must print, roll within its bounds, read its own faces back and have exact odds. */
final class NotationTarget implements Target {
    /** Wider rolls are left to the tests of the limits, as each takes seconds. */
    private static final int WIDEST_ENUMERATED = 2000;

    private static final Seq<String> TOKENS = Array.of(
            ("d D d6 d% D66 dF ½ ½D 1/2 + - * x / ( ) { } , k kh kl dh dl -L -H ro rr ! depth min max max( ceil( floor("
                            + " >= > < <= = f 0 1 2 3 6 10 99 10000 100000 2147483647")
                    .split(" ", -1));

    @Override
    public void feed(Input input) {
        var text = new StringBuilder();
        for (int tokens = input.below(8); tokens > 0 || input.hasMore(); tokens--) {
            text.append(input.below(16) == 0 ? input.text(input.below(8)) : input.oneOf(TOKENS));
        }
        Fuzz.show("dice", text.toString());
        Dice dice;
        try {
            dice = Dice.parse(text.toString());
        } catch (DiceException refused) {
            return;
        }
        Fuzz.require(!dice.inWords().isBlank(), "It has no words", text);
        var thrown = dice.cast(Seed.of(1).generator());
        Fuzz.require(Dice.parse(dice.toString()).equals(dice), "It prints as another roll", text);
        Fuzz.require(thrown.result() >= dice.min() && thrown.result() <= dice.max(), "It leaves its bounds", text);
        Fuzz.require(dice.read(thrown.text()).contains(thrown), "It refuses its own faces", text);
        if ((long) dice.max() - dice.min() <= WIDEST_ENUMERATED
                && thrown.faces().size() <= 100) {
            Fuzz.require(dice.distribution().outcomes().contains(thrown.result()), "Its odds lack a result", text);
            Fuzz.require(
                    Dice.parse(dice.toString()).distribution().equals(dice.distribution()),
                    "Its text has other odds",
                    text);
        }
    }
}
