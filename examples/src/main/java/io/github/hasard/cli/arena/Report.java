package io.github.hasard.cli.arena;

import io.github.hasard.bot.Rating;
import io.github.hasard.bot.Standings;
import io.github.hasard.bot.Standings.Score;
import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import java.nio.file.Path;

/**
 * What a tournament adds up to. It holds only counts, so it is small, and ranges that were run apart merge from their JSON.
 *
 * @param setup all that must be the same in ranges that are merged
 * @param ranges of game numbers, or of a round robin's rounds, in order
 * @param sides the wins of each
 */
record Report(
        Json setup,
        Seq<Range> ranges,
        Cost cost,
        Map<String, Integer> sides,
        Map<String, Integer> endings,
        Seq<Entry> bots) {
    /** A report counts in ints. */
    private static final int MOST = 1_000_000_000;

    /** As {@code --first} and {@code --games} gave it. */
    record Range(int first, int games) {
        long end() {
            return (long) first + games;
        }

        @Override
        public String toString() {
            return first + " to " + (end() - 1);
        }
    }

    record Cost(long decisions, double seconds, long allocatedBytes) {}

    /** @param against its line of the crosstable */
    record Entry(Score score, int forfeits, Map<String, Score> bySide, Seq<Score> against) {
        Entry plus(Entry other) {
            return new Entry(
                    sum(score, other.score),
                    forfeits + other.forfeits,
                    bySide.merge(other.bySide, Report::sum),
                    against.zipWith(other.against, Report::sum));
        }
    }

    static Report of(Json setup, Range range, Cost cost, Seq<String> sides, Standings standings) {
        Map<String, Seq<Score>> bySide = sides.toLinkedMap(side -> side, standings::scoresAs);
        Seq<Integer> forfeits = standings.forfeits();
        Seq<Seq<Score>> crosstable = standings.crosstable();
        return new Report(
                setup,
                Array.of(range),
                cost,
                sides.toLinkedMap(side -> side, standings::winsOf),
                standings.endings(),
                standings
                        .scores()
                        .zipWithIndex((score, i) -> new Entry(
                                score, forfeits.get(i), bySide.mapValues(all -> all.get(i)), crosstable.get(i))));
    }

    /** Adds up the reports in some files, refusing different set-ups and ranges that overlap. */
    static Report merge(Seq<Path> files) {
        Seq<Report> reports = files.map(file -> Json.read(file).decode(Report::read));
        for (int later = 1; later < files.size(); later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                reports.get(earlier).requireFit(reports.get(later), files.get(earlier) + " and " + files.get(later));
            }
        }
        if (reports.map(Report::games).sum().longValue() > MOST) {
            throw new IllegalArgumentException("The files hold more games than the limit of " + MOST + ".");
        }
        return reports.reduceLeft(Report::plus);
    }

    int games() {
        return endings.values().sum().intValue();
    }

    String seed() {
        return setup.get("seed").map(Json::toString).getOrElse("");
    }

    Seq<Rating> ratings() {
        return Rating.fit(bots.map(Entry::against));
    }

    Json toJson() {
        return Json.object()
                .with("games", games())
                .with("seed", setup.get("seed"))
                .with("first", ranges.head().first())
                .with("decisions", cost.decisions())
                .with("seconds", cost.seconds())
                .with("allocatedBytes", cost.allocatedBytes())
                .with("sides", sides)
                .with("endings", endings)
                .with("bots", bots.zipWith(ratings(), Report::json))
                .with(
                        "ranges",
                        ranges.map(range ->
                                Json.object().with("first", range.first()).with("games", range.games())))
                .with("setup", setup);
    }

    private static Json json(Entry bot, Rating rating) {
        return Json.of(bot.score())
                .with("low", bot.score().winRate().low())
                .with("high", bot.score().winRate().high())
                .with("forfeits", bot.forfeits())
                .with("rating", tenths(rating.elo()))
                .with("ratingLow", tenths(rating.low()))
                .with("ratingHigh", tenths(rating.high()))
                .with("bySide", bot.bySide().mapValues(score -> Json.of(score).without("name")))
                .with("against", bot.against());
    }

    private static double tenths(double elo) {
        return Math.round(10 * elo) / 10.0;
    }

    /** What follows from the counts is worked out again, and not read. */
    private static Report read(Node node) {
        node.abandon();
        node.stopUnless(
                node.find("setup").isDefined(),
                "This cannot be merged. It must be what 'arena --format json' prints, from a version that has --merge.");
        node.stopUnless(
                node.find("sprt").isEmpty(),
                "A sequential test cannot be merged, as its results chose where it stopped.");
        Seq<Entry> bots = node.get("bots").list(bot -> {
            bot.abandon();
            String name = bot.get("name").text();
            return new Entry(
                    score(name, bot),
                    count(bot.get("forfeits")),
                    bot.get("bySide").map((side, score) -> score(name, score)),
                    bot.get("against").list(rival -> score(rival.get("name").text(), rival)));
        });
        Seq<Range> ranges = node.get("ranges")
                .list(range -> new Range(range.get("first").whole(0, Integer.MAX_VALUE), count(range.get("games"))));
        var report = new Report(
                node.get("setup").json(),
                ranges,
                new Cost(
                        node.get("decisions").wholeLong(0, Long.MAX_VALUE >> 16),
                        seconds(node.get("seconds")),
                        node.get("allocatedBytes").wholeLong(0, Long.MAX_VALUE >> 8)),
                node.get("sides").map((side, wins) -> count(wins)),
                node.get("endings").map((ending, games) -> count(games)),
                bots);
        node.require(!node.isClean() || report.isSound(), "Its counts do not add up.");
        return report;
    }

    private boolean isSound() {
        long played = bots.map(bot -> games(bot.score())).sum().longValue();
        return !ranges.isEmpty()
                && !bots.isEmpty()
                && played == endings.values().sum().longValue() * sides.size()
                && bots.forAll(bot -> bot.against().size() == bots.size())
                && Array.range(0, bots.size())
                        .crossProduct()
                        .forAll(pair -> mirrors(
                                bots.get(pair._1).against().get(pair._2),
                                bots.get(pair._2).against().get(pair._1)));
    }

    private static boolean mirrors(Score one, Score other) {
        return one.wins() == other.losses() && one.draws() == other.draws();
    }

    static long games(Score score) {
        return (long) score.wins() + score.draws() + score.losses();
    }

    private static double seconds(Node node) {
        String text = node.text();
        boolean sound = text.matches("[0-9]{1,12}(\\.[0-9]+)?([eE]-[0-9]+)?");
        node.require(sound, "Expected a number of seconds.");
        return sound ? Double.parseDouble(text) : 0;
    }

    private static Score score(String name, Node node) {
        return new Score(name, count(node.get("wins")), count(node.get("draws")), count(node.get("losses")));
    }

    private static int count(Node node) {
        return node.whole(0, MOST);
    }

    private void requireFit(Report other, String files) {
        Json mine = setup.with("bots", bots.map(bot -> bot.score().name()));
        Json theirs = other.setup.with("bots", other.bots.map(bot -> bot.score().name()));
        for (var entry : mine.entries().appendAll(theirs.entries())) {
            Json one = mine.get(entry._1).getOrElse(Json.NULL);
            Json another = theirs.get(entry._1).getOrElse(Json.NULL);
            if (!one.equals(another)) {
                throw new IllegalArgumentException(files + " are of different tournaments. They differ in " + entry._1
                        + ": " + one + " and " + another + ".");
            }
        }
        for (var pair : ranges.crossProduct(other.ranges)) {
            if (pair._1.first() < pair._2.end() && pair._2.first() < pair._1.end()) {
                throw new IllegalArgumentException(files + " overlap, so some games would count twice: they hold "
                        + pair._1 + " and " + pair._2 + ". Give each range its own --first.");
            }
        }
    }

    private Report plus(Report other) {
        return new Report(
                setup,
                ranges.appendAll(other.ranges).sortBy(Range::first),
                new Cost(
                        cost.decisions() + other.cost.decisions(),
                        cost.seconds() + other.cost.seconds(),
                        cost.allocatedBytes() + other.cost.allocatedBytes()),
                sides.merge(other.sides, Integer::sum),
                TreeMap.<String, Integer>ofEntries(endings).merge(other.endings, Integer::sum),
                bots.zipWith(other.bots, Entry::plus));
    }

    private static Score sum(Score one, Score other) {
        return new Score(
                one.name(), one.wins() + other.wins(), one.draws() + other.draws(), one.losses() + other.losses());
    }
}
