package io.github.hasard.unpourtous.internal.load;

import io.github.hasard.data.Data;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.internal.world.CampaignTables;
import io.github.hasard.unpourtous.internal.world.Catalogue;
import io.github.hasard.unpourtous.internal.world.RuleData;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.rules.WoundChart;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Scale;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Profile;
import io.github.hasard.unpourtous.warband.Roster;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Reads the whole of a rulebook's data, and finds every problem in it. */
public final class DataReader {
    private static final String FOLDER = "/META-INF/hasard/un-pour-tous/";

    private DataReader() {}

    /** The data as shipped. */
    public static Data bundled() {
        return Data.bundled(
                DataReader.class,
                Array.of("rules", "kit", "skills", "warbands", "rosters", "tables", "campaign")
                        .map(name -> FOLDER + name + ".json")
                        .toJavaArray(String[]::new));
    }

    public static RuleData read(Node root) {
        Seq<Integer> figures = Array.of(Figure.values())
                .map(figure ->
                        figure(figure, root.get("figures").get(Names.of(figure)).get("value")));
        Seq<Ruling> rulings = Array.of(Ruling.values()).filter(ruling -> isOn(root.get("rulings"), ruling));
        WoundChart woundChart = woundChart(root.get("wound-chart"));
        Profile best = CatalogueReader.profile(root.get("best-profile"));
        Catalogue catalogue = CatalogueReader.read(root);
        Seq<Hook<World>> skillHooks = SkillReader.hooks(root.get("skills"), catalogue.skills());
        Weapon fists = fists(root.get("weapons"), catalogue);
        Scale scale = scale(root.get("figures"), figure -> figures.get(figure.ordinal()));
        Map<String, Table> tables = Limits.entries(Limits.TABLES, root.get("tables"), "table", "name")
                .mapValues(table -> TableReader.read(table, scale, catalogue.weapons()));
        CampaignTables campaign = CampaignReader.read(root.get("campaign"), catalogue.skills(), tables.keySet(), best);
        Map<String, Roster> rosters = Limits.entries(Limits.ROSTERS, root.get("rosters"), "roster", "warband")
                .mapValues(roster -> RosterReader.read(roster, catalogue, campaign.injuries()))
                .filterValues(Option::isDefined)
                .mapValues(entry -> entry.get().roster());
        return new RuleData(
                figures, rulings, scale, woundChart, best, catalogue, skillHooks, fists, tables, campaign, rosters);
    }

    private static int figure(Figure figure, Node value) {
        return switch (figure) {
            case BASE -> value.scaled(2, 50, Inches.of(4));
            case STATURE, CONTROL_ZONE, CRAWL, ARMS_REACH, MANOEUVRE, CHALLENGE_RANGE, SALUTE, DIVE_RANGE ->
                value.scaled(2, 10, Inches.of(24));
            case STEP, HURDLE -> value.scaled(2, 25, Inches.of(6));
            case FEAT_ROLL,
                    FLAWLESS_FEAT_ROLL,
                    MODEL_IN_THE_WAY_ROLL,
                    INTO_A_FIGHT_ROLL,
                    LYING_TARGET_ROLL,
                    MISFIRE_ROLL,
                    CRITICAL_ROLL,
                    FAITH_ROLL,
                    WAKING_ROLL,
                    PREACHING_ROLL -> value.whole(1, 7);
            case SPRING_FALL_STRENGTH,
                    FALL_STRENGTH,
                    CRITICAL_WOUNDS,
                    LEAST_PLUCK,
                    LEAST_DICE,
                    DUEL_EXPERIENCE,
                    MOST_WEAPONS,
                    MOST_TWO_HANDED,
                    RENOWN_PER_MEMBER -> value.whole(0, 10);
            case PLUCK_TOTAL,
                    HEROIC_ACTION_COST,
                    ROUT_PERCENT,
                    RETIRE_PERCENT,
                    FEWEST_MEMBERS,
                    MOST_MEMBERS,
                    MOST_HEROES -> value.whole(1, 100);
            case TURN_LIMIT -> value.whole(1, 1000);
            case PURSE -> value.whole(1, 100_000);
        };
    }

    private static boolean isOn(Node rulings, Ruling ruling) {
        Function<Node, Boolean> on = entry -> entry.get("on").flag();
        // The data of version 0.1.0 does not have this one.
        return ruling == Ruling.DAGGER_ADDS_A_DIE
                ? rulings.or(Names.of(ruling), false, on)
                : on.apply(rulings.get(Names.of(ruling)));
    }

    private static WoundChart woundChart(Node chart) {
        Seq<Seq<Integer>> rows = Limits.ROWS.list(chart.get("rolls"), row -> {
            Seq<Integer> rolls = row.list(roll -> roll.whole(2, 6));
            row.require(rolls.size() == 1 || rolls.size() == 2, "A row is one roll, or two to be made in turn.");
            return rolls;
        });
        return new WoundChart(chart.get("lowest").whole(-10, 10), rows);
    }

    private static Weapon fists(Node place, Catalogue catalogue) {
        Weapon fists = catalogue
                .weapons()
                .find(weapon -> weapon.key().equals("fists"))
                .getOrElse(() -> {
                    place.problem("There must be a weapon called fists, for those who have no other.");
                    return Weapon.of("fists", "fists", Array.of(Trait.HAND_TO_HAND));
                });
        place.require(fists.is(Trait.HAND_TO_HAND), "Fists must have the trait hand-to-hand.");
        return fists;
    }

    private static Scale scale(Node place, ToIntFunction<Figure> figures) {
        int step = figures.applyAsInt(Figure.STEP);
        int hurdle = figures.applyAsInt(Figure.HURDLE);
        if (hurdle < step) {
            place.problem("A hurdle must be at least as high as a step.");
            return Scale.USUAL;
        }
        return new Scale(figures.applyAsInt(Figure.BASE), figures.applyAsInt(Figure.STATURE), step, hurdle);
    }
}
