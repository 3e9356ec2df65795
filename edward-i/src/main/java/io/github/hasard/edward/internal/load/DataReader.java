package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.data.Ranges;
import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Table;
import io.github.hasard.edward.army.Morale;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.battle.Terrain;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.CardCondition;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.HouseRules;
import io.github.hasard.edward.internal.world.OwnForces;
import io.github.hasard.edward.internal.world.QuickFigures;
import io.github.hasard.edward.internal.world.Rulings;
import io.github.hasard.game.Setup;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.collection.TreeMap;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads and checks the game's data. */
public final class DataReader {
    private DataReader() {}

    public static Data bundled() {
        String folder = "/META-INF/hasard/edward-i/";
        return Data.bundled(DataReader.class, folder + "campaign.json", folder + "armies.json", folder + "cards.json");
    }

    /** The figures in a set-up's data, or a {@code DataException} with all that is wrong with them. */
    public static Figures read(Setup setup) {
        HouseRules houseRules = HouseRules.of(setup);
        return setup.data().json().decode(node -> {
            Limits.DATA_VALUES.enforce(node, Limits.values(node.json()));
            TroopsReader troops = TroopsReader.table(node.get("troops"), node.get("standCosts"));
            Node lists = node.get("lists");
            return new Figures(
                    setup,
                    houseRules,
                    money(node),
                    hostility(node),
                    attrition(node.get("attrition")),
                    armies(node.get("armies")),
                    leaders(node.get("leaders")),
                    victory(node),
                    quickBattle(node.get("quickBattle"), troops),
                    rulings(node.get("rulings")),
                    troops.known(),
                    list(lists.get("edward"), troops),
                    each(Region.class, lists, list -> list(list, troops)),
                    OwnForces.NONE,
                    cards(node.get("cards"), new EffectWords(troops::read)),
                    Option.when(setup.game().equals(ContestReader.GAME), () -> ContestReader.figures(node)));
        });
    }

    private static Figures.Money money(Node data) {
        Node revenues = data.get("revenues");
        int small = revenues.get("smallGarrison").whole(1, 1000);
        return new Figures.Money(
                points(revenues.get("openingBase")),
                revenues.get("savingsPercent").whole(0, 100),
                each(Region.class, revenues.get("fullTax"), DataReader::points),
                small,
                revenues.get("largeGarrison").whole(small + 1, Limits.MOST_GARRISON),
                points(data.get("results").get("defeatCost")),
                points(data.get("results").get("unfoughtCost")));
    }

    private static Figures.Hostility hostility(Node data) {
        Node node = data.get("hostility");
        return new Figures.Hostility(
                dice(node),
                modifier(data.get("revenues").get("fullTaxHostility")),
                modifier(node.get("smallGarrison")),
                modifier(node.get("largeGarrison")),
                modifier(node.get("subdued")),
                each(Region.class, node.get("hostileOn"), DataReader::modifier));
    }

    private static Figures.Attrition attrition(Node node) {
        return new Figures.Attrition(
                dice(node),
                modifier(node.get("edwardAbroad")),
                table(node, row -> row.get("percent").whole(0, 90), 0));
    }

    private static Figures.Armies armies(Node node) {
        int smallest = node.get("smallest").whole(1, 10_000);
        return new Figures.Armies(
                smallest,
                node.get("largest").whole(smallest, 10_000),
                node.get("step").whole(10, 10_000),
                each(Region.class, node.get("enemyPoints"), points -> points.whole(1, 10_000)),
                node.get("pointsPerLeader").whole(1, Limits.MOST_POINTS),
                node.get("usualUnit").whole(3, Limits.MOST_STANDS),
                node.get("wagonCapacity").whole(0, Limits.MOST_CAPACITY),
                each(MusterMove.Hire.class, node.get("followerCosts"), cost -> cost.whole(1, 1000)));
    }

    private static Figures.Leaders leaders(Node node) {
        Node roll = node.get("roll");
        return new Figures.Leaders(
                dice(roll),
                modifier(roll.get("commanderInChief")),
                node.get("edwardsRolls").whole(1, 10),
                table(node, row -> row.get("quality").constant(Quality.class), Quality.POOR));
    }

    private static Figures.Victory victory(Node data) {
        Node node = data.get("victory");
        int perRegion = node.get("winsPerRegion").whole(1, 100);
        return new Figures.Victory(
                data.get("length").get("seasons").whole(1, 100),
                perRegion,
                node.get("victoryOn").whole(1, perRegion * Region.values().length),
                points(node.get("ruinBelow")));
    }

    private static QuickFigures quickBattle(Node node, TroopsReader troops) {
        return new QuickFigures(
                dice(node),
                node.get("percentPerPip").whole(1, 1000),
                node.get("margin").whole(1, 1000),
                each(Morale.class, node.get("moralePercent"), DataReader::weight),
                each(Quality.class, node.get("leaderPercent"), DataReader::weight),
                each(Quality.class, node.get("commanderInChiefPercent"), DataReader::weight),
                each(Terrain.Feature.class, node.get("terrain"), DataReader::weight),
                Array.of(QuickFigures.Weight.values())
                        .map(weight -> node.get("weights")
                                .get(Names.of(weight))
                                .whole(weight.isPercentage() ? 0 : -1000, 1000)),
                node.or("troopsPercent", TreeMap.empty(), table -> troopWeights(table, troops)),
                node.or("groundPercent", TreeMap.empty(), table -> each(Region.class, table, DataReader::weight)));
    }

    private static Map<String, Integer> troopWeights(Node table, TroopsReader types) {
        return TreeMap.ofEntries(table.map(
                        (name, percent) -> Tuple.of(types.listed(name, percent).name(), weight(percent)))
                .values());
    }

    private static Rulings rulings(Node node) {
        Node ladder = node.get("moraleLadder");
        Seq<Morale> rungs = ladder.list(listed -> listed.constant(Morale.class));
        ladder.require(
                !rungs.isEmpty() && rungs.distinct().equals(rungs),
                "The ladder needs at least one class, and none twice.");
        Node warband = node.get("warbandStepsAs");
        Morale rung = warband.constant(Morale.class);
        warband.require(
                rungs.isEmpty() || rungs.contains(Morale.WARBAND) || rungs.contains(rung),
                "A warband must step as a class that is on the moraleLadder.");
        return new Rulings(
                node.get("usedCardsReturn").flag(),
                node.get("everyMarriageCounts").flag(),
                node.get("firstAceAffectsBattle").flag(),
                node.get("campaignConditionsCancellable").flag(),
                node.get("queenRegion").constant(Rulings.Applicable.class),
                node.get("aceRegion").constant(Rulings.Applicable.class),
                node.get("shortfall").constant(Rulings.Shortfall.class),
                node.get("tacticalDistance").whole(0, 500),
                node.get("reservesFromTurn").whole(1, 30),
                node.get("reservesRoll").whole(1, 6),
                rungs,
                TreeMap.of(Morale.WARBAND, rung));
    }

    /** Lines go by their {@code order} and then by name, since tools that rewrite JSON may shuffle its keys. */
    private static ArmyList list(Node node, TroopsReader types) {
        Seq<ArmyList.Line> lines = Limits.LIST_ENTRIES
                .on(node.get("troops"))
                .map((name, line) -> {
                    Troops troops = types.listed(name, line);

                    return Tuple.of(
                            line.or("order", 1000, order -> order.whole(1, 1000)),
                            troops.name(),
                            line(line, troops, line.get("share").whole(0, 1000)));
                })
                .values()
                .toArray()
                .sortBy(line -> Tuple.of(line._1, line._2))
                .map(line -> line._3);
        node.get("troops")
                .require(lines.exists(line -> line.stands().min() > 0), "A list needs some compulsory troops.");
        Limits.LIST_STANDS.enforce(
                node.get("troops"), lines.map(line -> line.stands().max()).sum().intValue());
        return new ArmyList(lines, each(MusterMove.Hire.class, node, follower -> limits(follower, 20)));
    }

    private static Map<String, Seq<CardCondition>> cards(Node node, EffectWords words) {
        return TreeMap.ofEntries(Card.PACK.map(Card::event).distinct().map(event -> {
            Node conditions = node.get(event).get("conditions");
            boolean fits = Limits.EFFECTS.allows(conditions, words(conditions.json()));
            return Tuple.of(event, fits ? Limits.CONDITIONS.list(conditions, words::condition) : Array.empty());
        }));
    }

    /** The effects in some conditions, however deep. An empty list is one too: it takes a step to do nothing. */
    private static int words(Json json) {
        boolean effect =
                json.isArray() ? json.items().isEmpty() : json.get("do").isDefined();
        return json.items()
                .appendAll(json.entries().map(member -> member._2))
                .foldLeft(effect ? 1 : 0, (sum, inner) -> sum + words(inner));
    }

    static ArmyList.Line line(Node node, Troops troops, int share) {
        ArmyList.Limits stands = limits(node, Limits.MOST_STANDS);
        node.require(
                stands.min() == 0 || stands.min() >= troops.smallestUnit(),
                "A compulsory type needs at least 2 stands.");
        return new ArmyList.Line(troops, stands, share);
    }

    private static ArmyList.Limits limits(Node node, int most) {
        int min = node.or("min", 0, least -> least.whole(0, most));
        return new ArmyList.Limits(min, node.get("max").whole(min, most));
    }

    /** With no row there is a problem, and {@code placeholder} stands in. */
    private static <T> Table<T> table(Node owner, Function<Node, T> reader, T placeholder) {
        return Ranges.read(owner.get("table"), reader).getOrElse(Table.of(0, 0, placeholder));
    }

    private static <E extends Enum<E>, T> Map<E, T> each(Class<E> keys, Node node, Function<Node, T> reader) {
        return TreeMap.ofEntries(Array.of(keys.getEnumConstants())
                .map(key -> Tuple.of(key, reader.apply(node.get(Names.of(key))))));
    }

    private static Dice dice(Node owner) {
        return owner.get("dice").dice(0, 1000);
    }

    private static int points(Node node) {
        return node.whole(0, Limits.MOST_POINTS);
    }

    private static int modifier(Node node) {
        return node.whole(-1000, 1000);
    }

    private static int weight(Node node) {
        return node.whole(0, 1000);
    }
}
