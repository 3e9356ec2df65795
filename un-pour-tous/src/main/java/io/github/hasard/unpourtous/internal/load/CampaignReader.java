package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.data.Ranges;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.dice.Table;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Vocabulary;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.CampaignTables.Awards;
import io.github.hasard.unpourtous.internal.world.CampaignTables.DiceTable;
import io.github.hasard.unpourtous.internal.world.CampaignTables.Injury;
import io.github.hasard.unpourtous.internal.world.Ledger;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.warband.Characteristic;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Skill;
import io.vavr.Lazy;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads the campaign's part of the data. */
final class CampaignReader {
    private static final int MOST = 1000;

    /** A row may be rolled for again and again, so none may be too rare to come up. */
    private static final int LONGEST_ODDS = 216;

    private static final Lazy<CampaignTables> STANDARD = Lazy.of(() -> read(Rulebook.standard()));

    private CampaignReader() {}

    static CampaignTables of(Rulebook rules) {
        return rules.data().equals(Rulebook.standard().data()) ? STANDARD.get() : read(rules);
    }

    private static CampaignTables read(Rulebook rules) {
        return rules.data().json().decode(root -> {
            root.abandon();
            return read(root.get("campaign"), rules.skills(), rules.tables().keySet(), rules.bestProfile());
        });
    }

    /** Reads the campaign's data, given the parts of the rest that it refers to. */
    static CampaignTables read(Node node, Seq<Skill> skills, Iterable<String> tables, Profile best) {
        Node series = node.get("series");
        Seq<String> grounds = Limits.VALUES
                .list(series.get("tables"), name -> name.oneOf("table", tables, key -> key))
                .flatMap(key -> key);
        series.require(!series.get("tables").json().items().isEmpty(), "A campaign needs a table to play on.");
        Node jarnac = node.get("coup-de-jarnac");
        Seq<Node> heroRows = injuryRows(node.get("hero-injuries"));
        Seq<Node> henchmanRows = injuryRows(node.get("henchman-injuries"));
        Seq<String> names = heroRows.appendAll(henchmanRows)
                .append(jarnac)
                .map(row -> row.get("name").json().text().getOrElse("?"));
        Vocabulary<Ledger> words = EffectWords.ofInjuries(skills, names.distinct());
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
                        EffectWords.read(jarnac.get("then"), EffectWords.withFurtherInjuries(words))),
                advances(node.get("hero-advances")),
                advances(node.get("henchman-advances")),
                injuries(node.get("hero-injuries"), heroRows, words),
                injuries(node.get("henchman-injuries"), henchmanRows, words));
    }

    private static Awards awards(Node node) {
        Function<String, Seq<Integer>> totals = key -> Limits.VALUES.list(node.get(key), total -> total.whole(1, MOST));
        return new Awards(
                node.get("surviving").whole(0, 10),
                node.get("leading-to-victory").whole(0, 10),
                node.get("each-victim").whole(0, 10),
                totals.apply("hero-advances-at"),
                totals.apply("henchman-advances-at"),
                totals.apply("underdog-gaps"));
    }

    private static DiceTable<Seq<String>> advances(Node node) {
        Seq<String> known = Array.of(Characteristic.values())
                .map(Characteristic::key)
                .appendAll(
                        Array.of(CampaignTables.PREFERRED_SKILL, CampaignTables.ANY_SKILL, CampaignTables.PROMOTION));
        return chart(
                        node,
                        Limits.ROWS.list(node.get("rows"), row -> row),
                        row -> Limits.VALUES
                                .list(row.get("one-of"), gain -> gain.oneOf("advance", known, key -> key))
                                .flatMap(key -> key)
                                .distinct())
                .getOrElse(() -> standIn(Array.empty()));
    }

    private static Seq<Node> injuryRows(Node chart) {
        return Limits.entries(Limits.ROWS, chart.get("rows"), "row", "name").values();
    }

    private static DiceTable<Injury> injuries(Node node, Seq<Node> rows, Vocabulary<Ledger> words) {
        DiceTable<Injury> chart = chart(node, rows, row -> {
                    boolean firstRollOnly = row.or("first-roll-only", false, Node::flag);
                    Vocabulary<Ledger> allowed = firstRollOnly
                            ? EffectWords.withFurtherInjuries(words)
                            : EffectWords.withoutFurtherInjuries(words);
                    return new Injury(
                            Labels.name(row.get("name")),
                            row.or("marks", false, Node::flag),
                            firstRollOnly,
                            row.or("then", Effect.nothing(), then -> EffectWords.read(then, allowed)));
                })
                .getOrElse(() -> standIn(new Injury("?", false, false, Effect.nothing())));
        node.require(chart.rows().exists(row -> !row.firstRollOnly()), "Some row must be open to a second roll.");
        return chart;
    }

    /** Rows may come in any order, since an override adds its own at the end. */
    private static <T> Option<DiceTable<T>> chart(Node node, Seq<Node> rows, Function<Node, T> reader) {
        Dice dice = node.get("dice").dice(0, MOST);
        Seq<Tuple2<Integer, Node>> sorted = rows.map(
                        row -> Tuple.of(row.get("up-to").whole(0, MOST), row))
                .sortBy(Tuple2::_1)
                .toArray();

        // Dice that could not be read stand in as a 0, which says nothing of the rows.
        if (dice.max() > 0 || node.isClean()) {
            checkOdds(dice, sorted);
        }
        return Ranges.read(node, sorted.distinctBy(Tuple2::_1).map(Tuple2::_2), dice, reader)
                .map(table -> new DiceTable<>(dice, table));
    }

    /** For a table that was refused, so that the rest can still be checked. */
    private static <T> DiceTable<T> standIn(T row) {
        return new DiceTable<>(Dice.of(0), Table.of(0, 0, row));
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
            if (i > 0 && above == row._1) {
                row._2.abandon();
            }
        });
    }
}
