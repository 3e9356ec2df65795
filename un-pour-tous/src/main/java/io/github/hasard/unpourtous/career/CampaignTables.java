package io.github.hasard.unpourtous.career;

import io.github.hasard.data.Node;
import io.github.hasard.dice.Dice;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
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

        /** The rows that the dice can reach. */
        Seq<T> possible() {
            return dice.distribution().outcomes().map(this::row);
        }
    }

    public static CampaignTables of(Rulebook rules) {
        return rules.equals(Rulebook.standard()) ? STANDARD.get() : read(rules);
    }

    private static CampaignTables read(Rulebook rules) {
        return rules.data().json().decode(root -> {
            root.abandon();
            return read(root.get("campaign"), rules, Fortunes.vocabulary(rules));
        });
    }

    private static CampaignTables read(Node node, Rulebook rules, Vocabulary<Ledger> words) {
        Node series = node.get("series");
        Seq<String> grounds = series.get("tables")
                .list(name -> name.oneOf("table", rules.tables().keySet(), key -> key))
                .flatMap(key -> key);
        series.require(!series.get("tables").json().items().isEmpty(), "A campaign needs a table to play on.");
        Node jarnac = node.get("coup-de-jarnac");
        return new CampaignTables(
                series.get("games").whole(1, 200),
                grounds,
                awards(node.get("experience")),
                node.get("income").get("dice-per-hero").whole(0, 10),
                node.get("income").get("dice-for-victory").whole(0, 10),
                node.get("trading").get("resale-percent").whole(0, 100),
                node.get("trading").get("most-moves").whole(1, 10 * MOST),
                node.get("promotion")
                        .get("panache")
                        .whole(0, rules.bestProfile().panache()),
                node.get("promotion").get("faith").whole(0, rules.bestProfile().faith()),
                new Injury(jarnac.get("name").text(), true, false, words.read(jarnac.get("then"))),
                advances(node.get("hero-advances")),
                advances(node.get("henchman-advances")),
                injuries(node.get("hero-injuries"), words),
                injuries(node.get("henchman-injuries"), words));
    }

    private static Awards awards(Node node) {
        Function<String, Seq<Integer>> totals = key -> node.get(key).list(total -> total.whole(1, MOST));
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
                node.get("rows").list(row -> row),
                row -> row.get("one-of")
                        .list(gain -> gain.oneOf("advance", known, key -> key))
                        .flatMap(key -> key)
                        .distinct());
    }

    private static Chart<Injury> injuries(Node node, Vocabulary<Ledger> words) {
        Chart<Injury> chart = chart(
                node,
                node.get("rows").map((key, row) -> row).values(),
                row -> new Injury(
                        row.get("name").text(),
                        row.or("marks", false, Node::flag),
                        row.or("first-roll-only", false, Node::flag),
                        row.or("then", Effect.nothing(), words::read)));
        if (node.isClean()) {
            node.require(
                    chart.possible().exists(row -> !row.firstRollOnly()), "Some row must be open to a second roll.");
        }
        return chart;
    }

    private static <T> Chart<T> chart(Node node, Seq<Node> rows, Function<Node, T> reader) {
        Dice dice = node.get("dice").dice(0, MOST);
        Seq<Tuple2<Integer, T>> read = rows.map(row -> Tuple.of(row.get("up-to").whole(0, MOST), reader.apply(row)))
                .sortBy(Tuple2::_1);
        node.require(!read.isEmpty() && read.last()._1 >= dice.max(), "The rows must reach " + dice.max() + ".");
        return new Chart<>(dice, read.toArray());
    }
}
