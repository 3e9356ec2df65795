package io.github.hasard.cli.odds;

import io.github.hasard.cli.io.Console;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import java.util.Locale;
import java.util.function.ToLongFunction;

/** A distribution with too many totals to list, as a histogram of ranges. */
final class Bands {
    private static final int BANDS = 30;
    private static final Fraction TAIL = Fraction.of(1, 10_000);

    private Bands() {}

    static void print(Console console, Distribution<Integer> odds) {
        int low = odds.quantile(TAIL, n -> n);
        int high = odds.quantile(Fraction.ONE.minus(TAIL), n -> n);
        long width = ((long) high - low) / BANDS + 1;
        long past = ((long) high - low) / width + 1;
        // Each thin tail is one band, however wide.
        ToLongFunction<Integer> band = n -> n < low ? -1 : Math.min(past, ((long) n - low) / width);
        Distribution<Long> shares = odds.map(band::applyAsLong);
        var totals = odds.outcomes().groupBy(band::applyAsLong);
        double peak = shares.outcomes().map(shares::probability).max().get().doubleValue();
        console.heading(row("from", "to", "chance", ""));
        shares.forEach((each, chance) -> console.say(row(
                totals.get(each).get().head(),
                totals.get(each).get().last(),
                OddsTable.percent(chance),
                "#".repeat((int) Math.round(OddsTable.BAR * chance.doubleValue() / peak)))));
        console.say("The " + odds.size() + " outcomes are shown in ranges: --format tsv has each one exactly.");
    }

    private static String row(Object from, Object to, String chance, String bar) {
        return String.format(Locale.ROOT, "%11s %11s  %7s  %s", from, to, chance, bar)
                .stripTrailing();
    }
}
