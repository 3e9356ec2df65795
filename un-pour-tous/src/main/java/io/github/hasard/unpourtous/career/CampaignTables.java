package io.github.hasard.unpourtous.career;

import io.github.hasard.data.Json;
import io.github.hasard.data.Node;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.unpourtous.files.Labels;
import io.github.hasard.unpourtous.files.Limit;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** The campaign's part of the data. */
public record CampaignTables(
        int games,
        Seq<String> grounds,
        CampaignTables.Awards awards,
        int dicePerHero,
        int diceForVictory,
        int resalePercent,
        int mostMoves,
        int promotedPanache,
        int promotedFaith,
        CampaignTables.Injury jarnac,
        CampaignTables.Chart<Seq<String>> heroAdvances,
        CampaignTables.Chart<Seq<String>> henchmanAdvances,
        CampaignTables.Chart<CampaignTables.Injury> heroInjuries,
        CampaignTables.Chart<CampaignTables.Injury> henchmanInjuries) {
    static final String PREFERRED_SKILL = "preferred-skill";
    static final String ANY_SKILL = "any-skill";
    static final String PROMOTION = "promotion";

    private static final int MOST = 1000;
    /** A row may be rolled for again and again, so none may be too rare to come up. */
    private static final int LONGEST_ODDS = 216;

    private static final Lazy<CampaignTables> STANDARD = Lazy.of(() -> read(Rulebook.standard()));

    /** What earns experience, and the totals that earn an advance. */
    public record Awards(
            int surviving,
            int winningLeader,
            int eachVictim,
            Seq<Integer> hero,
            Seq<Integer> henchman,
            Seq<Integer> underdog) {}

    /**
     * A row of an injury table.
     *
     * @param marks whether its name stays on the member's record
     * @param firstRollOnly whether it is rolled again when it comes up as one of several injuries
     */
    public record Injury(String name, boolean marks, boolean firstRollOnly, Effect<Ledger> effect) {}

    /** A table to roll on, with its rows by the highest total of each. */
    public record Chart<T>(Dice dice, Seq<Tuple2<Integer, T>> rows) {
        T row(int total) {
            return rows.find(row -> total <= row._1).get()._2;
        }

        /** Every row, each of which the dice can reach. */
        Seq<T> possible() {
            return rows.map(Tuple2::_2);
        }
    }

    public static CampaignTables of(Rulebook rules) {
        return rules.data().equals(Rulebook.standard().data()) ? STANDARD.get() : read(rules);
    }

    private static CampaignTables read(Rulebook rules) {
        return rules.data().json().decode(root -> {
            root.abandon();
            return read(root.get("campaign"), rules.skills(), rules.tables().keySet(), rules.bestProfile());
        });
    }

    /** The names of the injuries that may stand on a member's record. */
    public Seq<String> injuries() {
        return heroInjuries
                .possible()
                .appendAll(henchmanInjuries.possible())
                .append(jarnac)
                .map(Injury::name)
                .distinct();
    }

    /** Reads the campaign's data, given the parts of the rest that it refers to. */
    public static CampaignTables read(Node node, Seq<Skill> skills, Iterable<String> tables, Profile best) {
        Node series = node.get("series");
        Seq<String> grounds = Limit.VALUES
                .list(series.get("tables"), name -> name.oneOf("table", tables, key -> key))
                .flatMap(key -> key);
        series.require(!series.get("tables").json().items().isEmpty(), "A campaign needs a table to play on.");
        Node jarnac = node.get("coup-de-jarnac");
        Seq<Node> heroRows = injuryRows(node.get("hero-injuries"));
        Seq<Node> henchmanRows = injuryRows(node.get("henchman-injuries"));
        Seq<String> names = heroRows.appendAll(henchmanRows)
                .append(jarnac)
                .map(row -> row.get("name").json().text().getOrElse("?"));
        Vocabulary<Ledger> words = Fortunes.vocabulary(skills, names.distinct());
        return new CampaignTables(
                series.get("games").whole(1, 100),
                grounds,
                awards(node.get("experience")),
                node.get("income").get("dice-per-hero").whole(0, 10),
                node.get("income").get("dice-for-victory").whole(0, 10),
                node.get("trading").get("resale-percent").whole(0, 100),
                node.get("trading").get("most-moves").whole(1, 10 * MOST),
                node.get("promotion").get("panache").whole(0, best.panache()),
                node.get("promotion").get("faith").whole(0, best.faith()),
                new Injury(
                        Labels.name(jarnac.get("name")),
                        true,
                        false,
                        effect(jarnac.get("then"), Fortunes.withFurtherInjuries(words))),
                advances(node.get("hero-advances")),
                advances(node.get("henchman-advances")),
                injuries(node.get("hero-injuries"), heroRows, words),
                injuries(node.get("henchman-injuries"), henchmanRows, words));
    }

    private static Awards awards(Node node) {
        Function<String, Seq<Integer>> totals = key -> Limit.VALUES.list(node.get(key), total -> total.whole(1, MOST));
        return new Awards(
                node.get("surviving").whole(0, 10),
                node.get("leading-to-victory").whole(0, 10),
                node.get("each-victim").whole(0, 10),
                totals.apply("hero-advances-at"),
                totals.apply("henchman-advances-at"),
                totals.apply("underdog-gaps"));
    }

    private static Chart<Seq<String>> advances(Node node) {
        Seq<String> known = Array.of(Characteristic.values())
                .map(Characteristic::key)
                .appendAll(Array.of(PREFERRED_SKILL, ANY_SKILL, PROMOTION));
        return chart(
                node,
                Limit.ROWS.list(node.get("rows"), row -> row),
                row -> Limit.VALUES
                        .list(row.get("one-of"), gain -> gain.oneOf("advance", known, key -> key))
                        .flatMap(key -> key)
                        .distinct());
    }

    private static Seq<Node> injuryRows(Node chart) {
        return Limit.ROWS.entries(chart.get("rows"), "row", "name").values();
    }

    private static Chart<Injury> injuries(Node node, Seq<Node> rows, Vocabulary<Ledger> words) {
        Chart<Injury> chart = chart(node, rows, row -> {
            boolean firstRollOnly = row.or("first-roll-only", false, Node::flag);
            Vocabulary<Ledger> allowed =
                    firstRollOnly ? Fortunes.withFurtherInjuries(words) : Fortunes.withoutFurtherInjuries(words);
            return new Injury(
                    Labels.name(row.get("name")),
                    row.or("marks", false, Node::flag),
                    firstRollOnly,
                    row.or("then", Effect.nothing(), then -> effect(then, allowed)));
        });
        node.require(chart.possible().exists(row -> !row.firstRollOnly()), "Some row must be open to a second roll.");
        return chart;
    }

    private static Effect<Ledger> effect(Node node, Vocabulary<Ledger> words) {
        return Limit.VALUES.allows(node, values(node.json())) ? words.read(node) : Effect.nothing();
    }

    private static long values(Json json) {
        return 1
                + json.items()
                        .appendAll(json.entries().map(Tuple2::_2))
                        .foldLeft(0L, (sum, part) -> sum + values(part));
    }

    private static <T> Chart<T> chart(Node node, Seq<Node> rows, Function<Node, T> reader) {
        Dice dice = node.get("dice").dice(0, MOST);
        Seq<Tuple2<Integer, Node>> sorted = rows.map(
                        row -> Tuple.of(row.get("up-to").whole(0, MOST), row))
                .sortBy(Tuple2::_1)
                .toArray();
        node.require(!sorted.isEmpty() && sorted.last()._1 >= dice.max(), "The rows must reach " + dice.max() + ".");
        // Dice that could not be read stand in as a 0, which says nothing of the rows.
        if (dice.max() > 0 || node.isClean()) {
            checkOdds(dice, sorted);
        }
        return new Chart<>(dice, sorted.map(row -> row.map2(reader)));
    }

    private static void checkOdds(Dice dice, Seq<Tuple2<Integer, Node>> rows) {
        Distribution<Integer> totals = dice.distribution();
        rows.forEachWithIndex((row, i) -> {
            int above = i == 0 ? -1 : rows.get(i - 1)._1;
            Fraction chance = totals.probabilityOf(total -> total > above && total <= row._1);
            row._2.require(
                    chance.compareTo(Fraction.of(1, LONGEST_ODDS)) >= 0,
                    chance.signum() == 0
                            ? "No roll of " + dice + " gives this row."
                            : "A row must come up at least once in " + LONGEST_ODDS + " rolls.");
        });
    }
}
