package io.github.hasard.cli.arena;

import io.github.hasard.bot.Comparison;
import io.github.hasard.bot.Standings.Score;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.Locale;

/** A tournament's results as text. */
final class Sheet {
    private Sheet() {}

    static String of(Report report) {
        Seq<Report.Entry> bots = report.bots();
        int width =
                bots.map(bot -> bot.score().name().length()).append(14).max().get();
        String row = "%-" + width + "s%7s%7s%8s   %-25s%8s   %s";
        return bots.zipWith(
                        report.ratings(),
                        (bot, rating) -> format(
                                row,
                                bot.score().name(),
                                bot.score().wins(),
                                bot.score().draws(),
                                bot.score().losses(),
                                bot.score().winRate(),
                                bot.forfeits(),
                                rating))
                .prepend(format(
                        row,
                        "Bot",
                        "Wins",
                        "Draws",
                        "Losses",
                        "Win rate (95% interval)",
                        "Forfeits",
                        "Elo (95% interval)"))
                .append("")
                .appendAll(bots.map(bot -> scores(bot, bots.size() > 2)))
                .append("Wins by side: " + counts(report.sides()))
                .append("Endings: " + counts(report.endings()))
                .append(format(
                        "%d games, %d decisions, %.1f seconds, seed %s",
                        report.games(), report.cost().decisions(), report.cost().seconds(), report.seed()))
                .mkString("\n");
    }

    static String of(Comparison test, Gains gains) {
        Seq<String> names = test.standings().entrants();
        String finding;
        if (!test.isClear()) {
            finding = "No clear answer yet. Allow more --games, or set the two gains further apart.";
        } else if (test.isStronger()) {
            finding = format("Passed: %s gains more than %s Elo on %s.", names.head(), gains.worthless(), names.last());
        } else {
            finding =
                    format("Failed: %s gains less than %s Elo on %s.", names.head(), gains.worthwhile(), names.last());
        }
        return format(
                "Pairs worth 0, 0.5, 1, 1.5 and 2 points: %s. Log-likelihood ratio %.2f, of %.2f needed either way.\n%s",
                test.pairs().mkString(", "), test.evidence(), test.bound(), finding);
    }

    private static String scores(Report.Entry bot, boolean withRivals) {
        return bot.bySide()
                .toList()
                .flatMap(side -> share(side._2, " as " + side._1))
                .appendAll(bot.against()
                        .filter(rival -> withRivals)
                        .flatMap(rival -> share(rival, " against " + rival.name())))
                .mkString(bot.score().name() + " scores ", ", ", "");
    }

    /** Of the points, a draw being half a win. */
    private static Option<String> share(Score score, String when) {
        long games = Report.games(score);
        return Option.when(
                games > 0, () -> format("%.1f%%", (100.0 * score.wins() + 50.0 * score.draws()) / games) + when);
    }

    private static String counts(Map<String, Integer> counts) {
        return counts.toList().map(count -> count._1 + " " + count._2).mkString(", ");
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is Error Prone's own, which the build does not ship.
    private static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
