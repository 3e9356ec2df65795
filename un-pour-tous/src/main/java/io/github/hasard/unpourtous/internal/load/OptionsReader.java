package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Problem;
import io.github.hasard.game.Setting;
import io.github.hasard.game.Setup;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Rulebook;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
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
public record OptionsReader(Node node, Rulebook rules, CampaignTables campaign, List<Problem> inner) {

    /** A game's set-up with no options and the standard data. */
    public static Setup standard(String game) {
        return new Setup(
                "un-pour-tous/" + game,
                Correction.LATEST_REVISION,
                Json.object(),
                Rulebook.standard().data());
    }

    /** Validates a set-up's revision and its data whole, then hands its options to a reader. */
    static <T> T read(Setup setup, Function<OptionsReader, T> reader) {
        Rulebook given = Rulebook.forSetup(setup);
        CampaignTables campaign = CampaignReader.of(given);
        var inner = new ArrayList<Problem>();
        T read;
        try {
            read = setup.options().decode(node -> reader.apply(new OptionsReader(node, given, campaign, inner)));
        } catch (DataException wrong) {
            throw new DataException(wrong.problems().appendAll(inner));
        }
        if (!inner.isEmpty()) {
            throw new DataException(Array.ofAll(inner));
        }
        return read;
    }

    /** A set-up with two warbands as its options. */
    public static Setup between(Setup setup, Rulebook rules, Roster first, Roster second) {
        return setup.withOptions(
                setup.options().with("first", write(rules, first)).with("second", write(rules, second)));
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
    OptionsReader with(Seq<Ruling> rulings) {
        Rulebook ruled = rulings.foldLeft(
                rules,
                (book, ruling) -> book.with(ruling, settings().ruling(ruling).read(node)));
        return new OptionsReader(node, ruled, campaign, inner);
    }

    /** These options, with the turn limit that they may set applied to the rules. */
    OptionsReader withTurnLimit() {
        int limit = settings().turnLimit().read(node);
        Json figures =
                Json.object().with(Names.of(Figure.TURN_LIMIT), Json.object().with("value", limit));
        return limit == rules.get(Figure.TURN_LIMIT)
                ? this
                : new OptionsReader(node, rules.overriddenBy(Json.object().with("figures", figures)), campaign, inner);
    }

    Settings settings() {
        return new Settings(rules);
    }

    /** The legal roster of a side; none, with the problems noted, if there is no such thing. */
    Option<Roster> roster(Side side) {
        return roster(settings().roster(side));
    }

    Option<Roster> roster(Setting<Option<Node>> setting) {
        return named(setting, "roster", rules.rosters(), rules::readRoster).filter(roster -> {
            Seq<Problem> problems = rules.check(roster);
            // Only a ready-made roster can fail here, under figures that a user has changed.
            problems.forEach(problem -> setting.read(node)
                    .getOrElse(node)
                    .problem(roster.name() + ": " + problem.cause()
                            + " Change that roster in the data too, or give another."));
            return problems.isEmpty();
        });
    }

    Option<Table> table(Setting<Option<Node>> setting) {
        return named(setting, "table", rules.tables(), rules::readTable);
    }

    /** Two warbands on a table; none, with the problem noted, if they cannot take the field. */
    Option<Battlefield> muster(Table table, Roster first, Roster second) {
        try {
            return Option.some(Battlefield.of(rules, table, first, second));
        } catch (IllegalArgumentException cannot) {
            node.problem(table.name() + ": " + cannot.getMessage());
            return Option.none();
        }
    }

    private <T> Option<T> named(
            Setting<Option<Node>> setting, String what, Map<String, T> known, Function<Json, T> reader) {
        String key = setting.key();
        Option<Node> given = setting.read(node);
        if (given.isEmpty()) {
            String otherwise = setting.defaultValue().text().get();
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
}
