package io.github.hasard.unpourtous.setup;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Problem;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.career.CampaignTables;
import io.github.hasard.unpourtous.play.Correction;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A game's options while they are being read, with the rules that they and its data make.
 *
 * @param inner the problems found in whole rosters and tables, which have places of their own
 */
public record Options(Node node, Rulebook rules, CampaignTables campaign, List<Problem> inner) {

    private static final String TURN_LIMIT = "turn-limit";
    private static final int MOST_TURNS = 1000;

    /** A game's set-up with no options and the standard data. */
    public static Setup standard(String game) {
        return new Setup(
                "un-pour-tous/" + game,
                Correction.LATEST_REVISION,
                Json.object(),
                Rulebook.standard().data());
    }

    /** Validates a set-up's revision and its data whole, then hands its options to a reader. */
    public static <T> T read(Setup setup, Function<Options, T> reader) {
        Rulebook given = Rulebook.forSetup(setup);
        CampaignTables campaign = CampaignTables.of(given);
        var inner = new ArrayList<Problem>();
        T read;
        try {
            read = setup.options().decode(node -> reader.apply(new Options(node, given, campaign, inner)));
        } catch (DataException wrong) {
            throw new DataException(wrong.problems().appendAll(inner));
        }
        if (!inner.isEmpty()) {
            throw new DataException(Array.ofAll(inner));
        }
        return read;
    }

    /** The lines that describe the warbands, then some of a game's own, then the turn limit and some rulings. */
    public static Map<String, String> describe(Rulebook rules, Map<String, String> own, Seq<Ruling> rulings) {
        String rosters = rules.rosters().keySet().mkString(", ") + ", or a whole roster; default ";
        Map<String, String> lines = LinkedHashMap.of("first", rosters + "musketeers", "second", rosters + "guards")
                .merge(own)
                .put(TURN_LIMIT, "the turns after which a game is drawn; default " + rules.get(Figure.TURN_LIMIT));
        return rulings.foldLeft(lines, (all, ruling) -> all.put(Names.of(ruling), describe(rules, ruling)));
    }

    /** The line that describes the option of a ruling. */
    public static String describe(Rulebook rules, Ruling ruling) {
        return "true or false: " + ruling.summary() + "; default " + rules.follows(ruling);
    }

    /** The line that describes the option of a table. */
    public static String describeTable(Rulebook rules, String otherwise) {
        return rules.tables().keySet().mkString(", ") + ", or a whole table; default " + otherwise;
    }

    /** A roster as the value of an option. It is checked first, since its file form cannot say what its types were. */
    public static Json write(Rulebook rules, Roster roster) {
        Seq<Problem> problems = rules.check(roster);
        if (!problems.isEmpty()) {
            throw new DataException(problems);
        }
        return rules.write(roster);
    }

    /** These options, with some rulings that they may switch applied to the rules. */
    public Options with(Seq<Ruling> rulings) {
        Rulebook ruled = rulings.foldLeft(
                rules,
                (book, ruling) -> book.with(ruling, node.or(Names.of(ruling), book.follows(ruling), Node::flag)));
        return new Options(node, ruled, campaign, inner);
    }

    /** These options, with the turn limit that they may set applied to the rules. */
    public Options withTurnLimit() {
        return node.find(TURN_LIMIT)
                .map(limit -> Json.object().with(TURN_LIMIT, Json.object().with("value", limit.whole(1, MOST_TURNS))))
                .map(figures ->
                        new Options(node, rules.overriddenBy(Json.object().with("figures", figures)), campaign, inner))
                .getOrElse(this);
    }

    /** The legal roster of a side; none, with the problems noted, if there is no such thing. */
    public Option<Roster> roster(Side side) {
        return roster(side.seat().name(), side == Side.FIRST ? "musketeers" : "guards");
    }

    public Option<Roster> roster(String key, String otherwise) {
        return named(key, otherwise, "roster", rules.rosters(), rules::readRoster)
                .filter(roster -> {
                    Seq<Problem> problems = rules.check(roster);
                    // Only a ready-made roster can fail here, under figures that a user has changed.
                    problems.forEach(problem -> place(key)
                            .problem(roster.name() + ": " + problem.cause()
                                    + " Change that roster in the data too, or give another."));
                    return problems.isEmpty();
                });
    }

    public Option<Table> table(String otherwise) {
        return named("table", otherwise, "table", rules.tables(), rules::readTable);
    }

    /** Two warbands on a table; none, with the problem noted, if they cannot take the field. */
    public Option<Battlefield> muster(Table table, Roster first, Roster second) {
        try {
            return Option.some(Battlefield.of(rules, table, first, second));
        } catch (IllegalArgumentException cannot) {
            node.problem(table.name() + ": " + cannot.getMessage());
            return Option.none();
        }
    }

    private <T> Option<T> named(
            String key, String otherwise, String what, Map<String, T> known, Function<Json, T> reader) {
        Option<Node> given = node.find(key);
        if (given.isEmpty()) {
            return known.get(otherwise)
                    .onEmpty(() -> node.problem(
                            "The data has no " + what + " called " + otherwise + ": give the option " + key + "."));
        } else if (!given.get().json().isObject()) {
            return given.get().oneOf(what, known, Tuple2::_1).map(Tuple2::_2);
        }
        try {
            return Option.some(reader.apply(given.get().json()));
        } catch (DataException wrong) {
            for (Problem problem : wrong.problems()) {
                inner.add(new Problem(
                        problem.place(), problem.path().isEmpty() ? key : key + "." + problem.path(), problem.cause()));
            }
            return Option.none();
        }
    }

    private Node place(String key) {
        return node.find(key).getOrElse(node);
    }
}
