package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Arrival;
import io.github.hasard.edward.army.Command;
import io.github.hasard.edward.army.Deployment;
import io.github.hasard.edward.army.Entry;
import io.github.hasard.edward.army.Leader;
import io.github.hasard.edward.army.MusterMove;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Relic;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.army.Wagon;
import io.github.hasard.edward.battle.Battle;
import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.campaign.Province;
import io.github.hasard.edward.campaign.Realm;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.campaign.Tax;
import io.github.hasard.edward.internal.world.Figures;
import io.github.hasard.edward.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads an umpire's battle: a region, two orders of battle and, if they matter, the garrison and the realm. */
public final class BattleReader {
    private static final Seq<String> KINGS_NAMES =
            Array.of("Edward", "Edward I", "King Edward", "King Edward I", "Edward Longshanks", "Longshanks");

    private final Figures figures;
    private final TroopsReader troops;

    private BattleReader(Figures figures) {
        this.figures = figures;
        this.troops = new TroopsReader(figures.troops());
    }

    /** The world just before the draw, or a {@code DataException} with all that is wrong with the battle. */
    public static World read(Json battle, Figures figures) {
        return battle.decode(new BattleReader(figures)::world);
    }

    private World world(Node node) {
        Limits.BATTLE_VALUES.enforce(node, Limits.values(node.json()));
        // The defaults are those of the usual battle: a file must name its region and both armies.
        Region region = node.get(Settings.REGION.key()).constant(Region.class);
        Realm fresh = Realm.of(figures.money().openingBase())
                .withTreasury(figures.money().openingBase());
        Realm realm =
                Settings.REALM.read(node).map(given -> realm(given, fresh)).getOrElse(fresh);
        Province province = realm.province(region);
        int garrison = node.or(Settings.GARRISON.key(), province.garrison(), given -> Settings.GARRISON.read(node));
        node.require(
                province.garrison() == 0 || province.garrison() == garrison,
                "The garrison differs from the one given in the realm.");
        node.require(
                Card.PACK.exists(
                        card -> card.appliesIn(region) && !realm.removedCards().contains(card)),
                "Every card that could be the event in " + region + " has been removed.");
        Battle battle = Battle.of(
                region,
                army(node.get(Settings.EDWARD.key()), Side.EDWARD),
                army(node.get(Settings.OPPONENT.key()), Side.OPPONENT));
        return World.of(figures, realm.withProvince(province.withGarrison(garrison)), Option.some(battle));
    }

    private Army army(Node node, Side side) {
        Node listed = node.get("commands");
        Seq<Command> commands = numbered(Limits.COMMANDS.list(listed, command -> command(command, side)), listed);
        listed.require(!listed.json().items().isEmpty(), "An army needs at least one command.");
        listed.require(commands.count(command -> command.leader().king()) <= 1, "Only one leader can be Edward.");
        Army army = Army.of(0)
                .withCommands(commands)
                .withPriests(count(node, "priests", Limits.MOST_FOLLOWERS))
                .withPriestsArrivalTurn(count(node, "priestsArrivalTurn", Limits.MOST_TURNS))
                .withRelics(node.or("relics", Array.empty(), relics -> Limits.RELICS.list(relics, BattleReader::relic)))
                .withWagons(node.or("wagons", Array.empty(), this::wagons))
                .withCamp(node.find("camp").map(inches -> inches.whole(0, Limits.MOST_INCHES)));
        node.require(
                army.priests() > 0 || !army.relics().exists(Relic::withPriest),
                "A relic is with a priest, but the army has no \"priests\".");
        Option<Integer> points = node.find("points").map(given -> given.whole(0, Limits.MOST_POINTS));
        node.require(
                points.isDefined() || army.units().forAll(unit -> unit.troops().points() > 0),
                "Give the army's \"points\": some of its troops have no cost to add up.");
        return army.withPoints(points.getOrElse(() -> cost(army)));
    }

    private int cost(Army army) {
        Map<MusterMove.Hire, Integer> costs = figures.armies().followerCosts();
        return army.units()
                        .foldLeft(
                                0,
                                (sum, unit) ->
                                        sum + unit.stands() * unit.troops().points())
                + army.heroes() * costs.get(MusterMove.Hire.HERO).get()
                + army.priests() * costs.get(MusterMove.Hire.PRIEST).get()
                + army.wagons().size() * costs.get(MusterMove.Hire.WAGON).get();
    }

    /** Gives the units that have no number the lowest free ones, in order. */
    private static Seq<Command> numbered(Seq<Command> commands, Node node) {
        Seq<Integer> given = commands.flatMap(Command::units).map(Unit::number);
        if (!Limits.UNITS.allows(node, given.size())) {
            return commands;
        }
        Seq<Integer> taken = given.filter(number -> number > 0);
        node.require(taken.distinct().size() == taken.size(), "Two units have the same number.");
        var free = Array.rangeClosed(1, given.size()).removeAll(taken).iterator();
        return commands.map(command -> command.withUnits(
                command.units().map(unit -> unit.number() > 0 ? unit : unit.withNumber(free.next()))));
    }

    private Command command(Node node, Side side) {
        String name = node.get("leader").line();
        boolean namedEdward = side == Side.EDWARD && KINGS_NAMES.exists(known -> Names.same(known, name));
        boolean king = node.or("king", namedEdward, Node::flag);
        node.require(!king || side == Side.EDWARD, "Edward cannot lead the opponent's troops.");
        Deployment deployment = node.or("deployment", Deployment.USUAL, how -> how.constant(Deployment.class));
        int turn = count(node, "arrivalTurn", Limits.MOST_TURNS);
        node.require(
                deployment == Deployment.COLUMN || (turn > 0) == (deployment == Deployment.MARKED_ENTRY),
                "An \"arrivalTurn\" and a \"deployment\" of marked-entry go together: give both or neither. A column may have one too.");
        return Command.of(new Leader(name, node.get("quality").constant(Quality.class), king))
                .withUnits(node.get("units").list(this::unit))
                .withHeroes(count(node, "heroes", Limits.MOST_FOLLOWERS))
                .withDeployment(deployment)
                .withArrivalTurn(turn)
                .withAdvanceTurns(count(node, "advanceTurns", Limits.MOST_TURNS))
                .withHaltedTurns(count(node, "haltedTurns", Limits.MOST_TURNS))
                .withHalfRateTurns(count(node, "halfRateTurns", Limits.MOST_TURNS));
    }

    private Unit unit(Node node) {
        Troops type = troops.read(node.get("troops"));
        return Unit.of(
                        node.or("number", 0, number -> number.whole(1, 9999)),
                        type,
                        node.get("stands").whole(type.smallestUnit(), Limits.MOST_STANDS))
                .withHeroes(count(node, "heroes", Limits.MOST_FOLLOWERS))
                .withArrival(node.find("arrival")
                        .map(arrival -> new Arrival(
                                arrival.get("turn").whole(1, Limits.MOST_TURNS),
                                arrival.or("entry", Entry.BASELINE, entry -> entry.constant(Entry.class)))));
    }

    /** A list of capacities, or a count of full wagons. */
    private Seq<Wagon> wagons(Node node) {
        return node.json().isArray()
                ? Limits.WAGONS.list(node, capacity -> new Wagon(capacity.whole(0, Limits.MOST_CAPACITY)))
                : Array.fill(
                        node.whole(0, Limits.MOST_FOLLOWERS),
                        new Wagon(figures.armies().wagonCapacity()));
    }

    private static Relic relic(Node node) {
        return node.json().isObject()
                ? new Relic(node.get("name").line(), node.or("withPriest", false, Node::flag))
                : new Relic(node.line(), false);
    }

    private static Realm realm(Node node, Realm fresh) {
        Seq<Province> provinces = node.or("provinces", Array.empty(), listed -> listed.list(BattleReader::province));
        node.require(
                provinces.distinctBy(Province::region).size() == provinces.size(),
                "A region is listed twice among the provinces.");
        Option<Region> wife = node.find("wife").map(region -> region.constant(Region.class));
        // A wife's marriage counts, unless her province is listed with a count of its own.
        return provinces
                .prependAll(wife.map(region -> Province.of(region).withMarriages(1)))
                .foldLeft(fresh, Realm::withProvince)
                .withSeason(count(node, "season", 100))
                .withBase(node.or("base", fresh.base(), base -> base.whole(0, Limits.MOST_POINTS)))
                .withTreasury(node.or("treasury", fresh.treasury(), treasury -> treasury.whole(0, Limits.MOST_POINTS)))
                .withDebt(count(node, "debt", Limits.MOST_POINTS))
                .withWife(wife)
                .withRemovedCards(node.or("removedCards", Array.empty(), BattleReader::cards))
                .withDiscards(node.or("discards", Array.empty(), BattleReader::cards))
                .withEdwardIn(node.find("edwardIn").map(region -> region.constant(Region.class)))
                .withBattles(count(node, "battles", 1000));
    }

    private static Province province(Node node) {
        return Province.of(node.get("region").constant(Region.class))
                .withTax(node.or("tax", Tax.FULL, tax -> tax.constant(Tax.class)))
                .withGarrison(count(node, "garrison", Limits.MOST_GARRISON))
                .withHostile(node.or("hostile", false, Node::flag))
                .withArmy(count(node, "army", Limits.MOST_POINTS))
                .withHostilityModifier(node.or("hostilityModifier", 0, modifier -> modifier.whole(-1000, 1000)))
                .withWins(count(node, "wins", 1000))
                .withWinsInARow(count(node, "winsInARow", 1000))
                .withMarriages(count(node, "marriages", 1000));
    }

    /** Each entry is a card, or J, Q, K or A for all four of that rank. */
    private static Seq<Card> cards(Node node) {
        Seq<String> names = Card.PACK
                .map(Card::toString)
                .appendAll(Card.PACK.map(Card::event))
                .distinct();
        return node.list(entry -> entry.oneOf("card", names, name -> name))
                .flatMap(named ->
                        Card.PACK.filter(card -> named.contains(card.toString()) || named.contains(card.event())))
                .distinct();
    }

    private static int count(Node node, String key, int most) {
        return node.or(key, 0, given -> given.whole(0, most));
    }
}
