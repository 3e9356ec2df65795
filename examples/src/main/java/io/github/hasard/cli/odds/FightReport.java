package io.github.hasard.cli.odds;

import io.github.hasard.cli.io.Console;
import io.github.hasard.data.Prose;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Chances;
import io.github.hasard.game.Chances.Ending;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Chances.Winner;
import io.github.hasard.game.Staging.Detail;
import io.github.hasard.game.Staging.Unit;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Locale;

/** The chances of a fight, as a table. A shot has no winner. */
record FightReport(Chances chances, boolean shot, Seq<Detail> details) {
    private static final String ATTACKER = "attacker";
    private static final String DEFENDER = "defender";
    private static final String MEAN = "mean loss";
    private static final String HURT = "hurt";

    /** @param unit empty for a whole side */
    private record Row(String side, String unit, String outcome, Fraction value) {}

    void printTsv(Console console) {
        console.say("side\tunit\toutcome\tnumerator\tdenominator\ttrials");
        for (Row row : winners().appendAll(sides())) {
            console.say(Array.of(
                            row.side(),
                            row.unit(),
                            row.outcome(),
                            row.value().numerator(),
                            row.value().denominator(),
                            chances.trials())
                    .mkString("\t"));
        }
    }

    /** Only what can happen has a row, but every unit has one. */
    void printText(Console console) {
        wrap(console, list(chances.attackers()) + (shot ? " shooting at " : " against ") + list(chances.defenders()));
        Seq<Row> rows = winners()
                .appendAll(sides().filter(row -> row.value().signum() > 0
                        || (row.outcome().equals(HURT) && !(shot && row.side().equals(ATTACKER)))));
        boolean exact =
                chances.isExact() && rows.forAll(row -> row.value().toString().length() <= OddsTable.LONGEST_FRACTION);
        String form = "%-" + rows.map(row -> subject(row).length()).max().get() + "s  %-"
                + rows.map(row -> row.outcome().length()).max().get() + "s  %6s  %s";
        console.say("");
        console.heading(String.format(Locale.ROOT, form, "", "", "chance", exact ? "exactly" : "")
                .stripTrailing());
        String above = "";
        for (Row row : rows) {
            String figure = row.outcome().equals(MEAN)
                    ? String.format(Locale.ROOT, "%.2f", row.value().doubleValue())
                    : OddsTable.percent(row.value());
            String subject = subject(row).equals(above) ? "" : subject(row);
            console.say(String.format(Locale.ROOT, form, subject, row.outcome(), figure, exact ? row.value() : "")
                    .stripTrailing());
            above = subject(row);
        }
        console.say("");
        if (!chances.isExact()) {
            wrap(
                    console,
                    String.format(
                            Locale.ROOT,
                            "Sampled, not exact: there are too many throws to follow, so %,d fights were played. Each chance is"
                                    + " within %.0f point of the truth 19 times in 20. A larger --budget may make it exact.",
                            chances.trials(),
                            Math.ceil(98 / Math.sqrt(chances.trials()))));
        } else if (!exact) {
            console.say("The fractions are too long to show: --format tsv has them.");
        }
        console.say("Assumed:");
        chances.assumptions().forEach(assumption -> wrap(console, "- " + assumption));
    }

    private Seq<Row> winners() {
        return shot
                ? Array.empty()
                : Array.of(
                        new Row(ATTACKER, "", "wins", chances.of(Winner.ATTACKER)),
                        new Row("neither", "", "wins", chances.of(Winner.NEITHER)),
                        new Row(DEFENDER, "", "wins", chances.of(Winner.DEFENDER)));
    }

    private Seq<Row> sides() {
        return side(DEFENDER, chances.defenders(), chances.endings().map(Ending::defenders))
                .appendAll(side(ATTACKER, chances.attackers(), chances.endings().map(Ending::attackers)));
    }

    private static Seq<Row> side(String side, Seq<Unit> units, Distribution<Seq<Toll>> tolls) {
        Seq<Row> together = Array.rangeClosed(1, units.size())
                .filter(any -> units.size() > 1)
                .map(least -> new Row(
                        side,
                        "",
                        least == units.size() ? "all felled" : least + "+ felled",
                        tolls.atLeast(least, all -> all.count(Toll::felled))));
        return Array.range(0, units.size())
                .flatMap(i -> unit(side, units.get(i).name(), tolls.map(all -> all.get(i))))
                .appendAll(together);
    }

    private static Seq<Row> unit(String side, String name, Distribution<Toll> tolls) {
        Seq<String> fates = tolls.outcomes().flatMap(Toll::fates).distinct().sorted();
        return Array.of(
                        new Row(side, name, HURT, tolls.probabilityOf(Toll::hurt)),
                        new Row(side, name, "felled", tolls.probabilityOf(Toll::felled)))
                .appendAll(fates.map(fate -> new Row(
                        side,
                        name,
                        fate,
                        tolls.probabilityOf(toll -> toll.fates().contains(fate)))))
                .appendAll(Array.of(new Row(side, name, MEAN, tolls.mean(Toll::lost)))
                        .filter(any -> tolls.outcomes().exists(toll -> toll.lost() > 1)));
    }

    /** A name that both sides have is told apart. */
    private String subject(Row row) {
        if (row.unit().isEmpty()) {
            return Prose.capital(row.side()) + (row.outcome().equals("wins") ? "" : "s");
        }
        boolean shared = chances.attackers()
                        .appendAll(chances.defenders())
                        .count(unit -> unit.name().equals(row.unit()))
                > 1;
        return Prose.capital(row.unit()) + (shared ? " (" + row.side() + ")" : "");
    }

    /** A side as it was understood. */
    private String list(Seq<Unit> units) {
        Seq<String> each = units.map(unit -> Prose.capital(unit.kind())
                + (unit.details().isEmpty()
                        ? ""
                        : unit.details()
                                .toList()
                                .map(it -> detail(it._1, it._2))
                                .mkString(" (", ", ", ")")));
        return each.distinct()
                .map(one -> (each.count(one::equals) > 1 ? each.count(one::equals) + " x " : "") + one)
                .mkString(", ");
    }

    private String detail(String name, int number) {
        return number == 1 && details.exists(detail -> detail.name().equals(name) && !detail.needsNumber())
                ? name
                : name + " " + number;
    }

    private static void wrap(Console console, String line) {
        Prose.wrapped(Prose.capital(line), 2).forEach(console::say);
    }
}
