package io.github.hasard.cli.odds;

import io.github.hasard.cli.io.Console;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.collection.Seq;
import java.util.Locale;
import picocli.CommandLine;

/** The {@code --format} flag of the {@code odds} commands, and the tables that it chooses between. */
public final class OddsTable {
    static final int BAR = 40;
    private static final int MOST_ROWS = 1000;
    static final int LONGEST_FRACTION = 50;

    enum Format {
        TEXT,
        TSV
    }

    @CommandLine.Option(
            names = "--format",
            paramLabel = "text|tsv",
            description = "For reading, or tab-separated fractions in lowest terms.")
    Format format = Format.TEXT;

    /** Whether the output is for people, so that a command may add remarks to it. */
    public boolean isText() {
        return format == Format.TEXT;
    }

    /** Prints a row for each possible outcome, in ascending order. Each outcome has a number for each column. */
    public void print(Console console, Seq<String> columns, Distribution<Seq<Integer>> odds) {
        Seq<Seq<Integer>> outcomes = odds.outcomes().sorted(OddsTable::compare);
        if (isText()) {
            histogram(console, columns, outcomes, odds);
            return;
        }
        console.say(columns.mkString("", "\t", "\tnumerator\tdenominator"));
        for (Seq<Integer> outcome : outcomes) {
            Fraction chance = odds.probability(outcome);
            console.say(outcome.mkString("", "\t", "\t" + chance.numerator() + "\t" + chance.denominator()));
        }
    }

    /** As in 41.7%. Only what is impossible or certain is shown as 0% or 100%. */
    public static String percent(Fraction chance) {
        double percent = 100 * chance.doubleValue();
        if (chance.signum() == 0 || chance.equals(Fraction.ONE)) {
            return Math.round(percent) + "%";
        }
        return percent < 0.05 ? "<0.1%" : percent >= 99.95 ? ">99.9%" : String.format(Locale.ROOT, "%.1f%%", percent);
    }

    private static void histogram(
            Console console, Seq<String> columns, Seq<Seq<Integer>> outcomes, Distribution<Seq<Integer>> odds) {
        if (columns.size() == 1 && outcomes.size() > MOST_ROWS) {
            Bands.print(console, odds.map(Seq::head));
            return;
        }
        Seq<Fraction> chances = outcomes.map(odds::probability);
        double peak = chances.max().get().doubleValue();
        int longest = chances.map(chance -> chance.toString().length()).max().get();
        boolean exact = longest <= LONGEST_FRACTION;
        String row = "%s  %7s  %" + (exact ? Math.max(longest, "exactly".length()) : 1) + "s  %s";
        console.heading(String.format(Locale.ROOT, row, cells(columns, columns), "chance", exact ? "exactly" : "", "")
                .stripTrailing());
        outcomes.forEachWithIndex((outcome, i) -> {
            Fraction chance = chances.get(i);
            String bar = "#".repeat((int) Math.round(BAR * chance.doubleValue() / peak));
            console.say(
                    String.format(Locale.ROOT, row, cells(columns, outcome), percent(chance), exact ? chance : "", bar)
                            .stripTrailing());
        });
        if (!exact) {
            console.say("The fractions are too long to show: --format tsv has them.");
        }
    }

    private static String cells(Seq<String> columns, Seq<?> values) {
        return columns.zipWith(
                        values, (column, value) -> String.format(Locale.ROOT, "%" + column.length() + "s", value))
                .mkString("  ");
    }

    private static int compare(Seq<Integer> one, Seq<Integer> other) {
        return one.zipWith(other, Integer::compare).find(order -> order != 0).getOrElse(0);
    }
}
