package io.github.hasard.edward.internal.load;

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
import io.github.hasard.edward.internal.world.ArmyList;
import io.github.hasard.edward.internal.world.Figures;
import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads an order of battle, and the army list that may come with it. */
final class ArmyReader {
    static final String LIST = "list";
    private static final int USUAL_SHARE = 10;
    private static final Seq<String> KINGS_NAMES =
            Array.of("Edward", "Edward I", "King Edward", "King Edward I", "Edward Longshanks", "Longshanks");

    private final Figures figures;
    private final TroopsReader troops;

    ArmyReader(Figures figures) {
        this.figures = figures;
        this.troops = new TroopsReader(figures.troops());
    }

    /** The list beside an army, whose entries may name the army's own troop types. Followers are as in the data. */
    Option<ArmyList> list(Node owner, Seq<Unit> units, ArmyList usual) {
        Map<String, Troops> known = namedInList(units);
        return owner.find(LIST).map(node -> {
            Seq<ArmyList.Line> lines = Limits.LIST_ENTRIES.list(node, entry -> line(entry, new TroopsReader(known)));
            node.require(!node.json().items().isEmpty(), "A list needs at least one entry.");
            Seq<String> names = lines.map(line -> line.troops().name());
            names.distinct()
                    .filter(name -> !name.equals("?") && names.count(name::equals) > 1)
                    .forEach(name -> node.problem(
                            Names.quote(name) + " is listed twice. Give each kind a \"name\" of its own."));
            Limits.LIST_STANDS.enforce(
                    node, lines.map(line -> line.stands().max()).sum().intValue());
            return new ArmyList(lines, usual.followers());
        });
    }

    /** What each name means in an army's list: the data's type, unless the army has only others of that name. */
    Map<String, Troops> namedInList(Seq<Unit> units) {
        Seq<Troops> fielded = units.map(Unit::troops);
        return fielded.reverse()
                .appendAll(fielded.filter(figures.troops()::containsValue))
                .foldLeft(figures.troops(), (all, type) -> all.put(type.name(), type));
    }

    private static ArmyList.Line line(Node node, TroopsReader types) {
        Troops type = types.read(node.get("troops"));
        node.require(type.points() > 0, "Give these troops their \"points\": a list needs the cost of a stand.");
        return DataReader.line(node, type, node.or("share", USUAL_SHARE, share -> share.whole(0, 1000)));
    }

    Army army(Node node, Side side) {
        Node listed = node.get("commands");
        Seq<Command> commands = numbered(Limits.COMMANDS.list(listed, command -> command(command, side)), listed);
        listed.require(!listed.json().items().isEmpty(), "An army needs at least one command.");
        listed.require(commands.count(command -> command.leader().king()) <= 1, "Only one leader can be Edward.");
        Army army = Army.of(0)
                .withCommands(commands)
                .withPriests(Limits.count(node, "priests", Limits.MOST_FOLLOWERS))
                .withPriestsArrivalTurn(Limits.count(node, "priestsArrivalTurn", Limits.MOST_TURNS))
                .withRelics(node.or("relics", Array.empty(), relics -> Limits.RELICS.list(relics, ArmyReader::relic)))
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

    /** What its stands and followers cost. */
    int cost(Army army) {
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
        int turn = Limits.count(node, "arrivalTurn", Limits.MOST_TURNS);
        node.require(
                deployment == Deployment.COLUMN || (turn > 0) == (deployment == Deployment.MARKED_ENTRY),
                "An \"arrivalTurn\" and a \"deployment\" of marked-entry go together: give both or neither. A column may have one too.");
        return Command.of(new Leader(name, node.get("quality").constant(Quality.class), king))
                .withUnits(node.get("units").list(this::unit))
                .withHeroes(Limits.count(node, "heroes", Limits.MOST_FOLLOWERS))
                .withDeployment(deployment)
                .withArrivalTurn(turn)
                .withAdvanceTurns(Limits.count(node, "advanceTurns", Limits.MOST_TURNS))
                .withHaltedTurns(Limits.count(node, "haltedTurns", Limits.MOST_TURNS))
                .withHalfRateTurns(Limits.count(node, "halfRateTurns", Limits.MOST_TURNS));
    }

    private Unit unit(Node node) {
        Troops type = troops.read(node.get("troops"));
        return Unit.of(
                        node.or("number", 0, number -> number.whole(1, 9999)),
                        type,
                        node.get("stands").whole(type.smallestUnit(), Limits.MOST_STANDS))
                .withHeroes(Limits.count(node, "heroes", Limits.MOST_FOLLOWERS))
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
}
