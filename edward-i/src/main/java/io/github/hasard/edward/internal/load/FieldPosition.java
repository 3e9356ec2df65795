package io.github.hasard.edward.internal.load;

import io.github.hasard.data.Json;
import io.github.hasard.data.Limit;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.edward.army.Army;
import io.github.hasard.edward.army.Quality;
import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.army.Troops;
import io.github.hasard.edward.army.Unit;
import io.github.hasard.edward.battle.Weather;
import io.github.hasard.edward.field.Facing;
import io.github.hasard.edward.field.Ground;
import io.github.hasard.edward.field.Order;
import io.github.hasard.edward.field.Phase;
import io.github.hasard.edward.field.Square;
import io.github.hasard.edward.internal.rules.field.orders.OrderFaults;
import io.github.hasard.edward.internal.rules.field.orders.OrderText;
import io.github.hasard.edward.internal.rules.field.orders.Orders;
import io.github.hasard.edward.internal.rules.field.setup.Arrivals;
import io.github.hasard.edward.internal.rules.field.setup.Deploy;
import io.github.hasard.edward.internal.rules.field.setup.Shapes;
import io.github.hasard.edward.internal.rules.field.turn.Fighting;
import io.github.hasard.edward.internal.world.OrderOfBattle;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.edward.internal.world.field.Body;
import io.github.hasard.edward.internal.world.field.Field;
import io.github.hasard.edward.internal.world.field.FieldFigures;
import io.github.hasard.edward.internal.world.field.Figure;
import io.github.hasard.edward.internal.world.field.General;
import io.github.hasard.edward.internal.world.field.Grid;
import io.github.hasard.edward.internal.world.field.Host;
import io.github.hasard.edward.internal.world.field.Land;
import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Transition;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a position of the battle: the start of a turn, with the ground laid and units on the field. */
final class FieldPosition {
    private static final Pattern SQUARE = Pattern.compile("(\\d{1,4}) ?, ?(\\d{1,4})");
    private static final Limit PATCHES = new Limit("A position", 500, "pieces of ground");
    private static final Limit LISTED = new Limit("A position", 2 * BattleOptions.UNITS.most(), "units");

    /** An entry of the list of units, and the label of the unit that it is about. */
    private record Listed(Node node, Option<String> label) {}

    private World world;

    private FieldPosition(World world) {
        this.world = world;
    }

    /** The battle at that position, or a {@code DataException} with all that is wrong with it. */
    static Transition<Position<Field>> read(Json position, World world, FieldFigures figures) {
        record Start(Field field, Seq<Side> asking) {}
        Start start = Json.object().with("position", position).decode(root -> {
            Node node = root.get("position");
            Field field = new FieldPosition(world).field(node, figures);
            return new Start(
                    field,
                    Array.of(Side.values())
                            .filter(side -> node.find(Names.of(side))
                                    .flatMap(host -> host.find("orders"))
                                    .isEmpty()));
        });
        return Position.start(
                start.field(),
                Agenda.of(new Arrivals(Side.OPPONENT), new Arrivals(Side.EDWARD), new Fighting(start.asking())));
    }

    private Field field(Node node, FieldFigures figures) {
        world = world.with(world.inHand()
                .withReady(true)
                .withWeather(node.or("weather", Weather.FAIR, it -> it.constant(Weather.class))));
        Seq<Listed> units = node.or("units", Array.empty(), list -> LISTED.list(list, this::enlist));
        for (Side side : Side.values()) {
            BattleOptions.UNITS.check(node, world.army(side).units().size());
            node.require(
                    !node.isClean() || !world.army(side).units().isEmpty(),
                    "A position needs a unit of " + side + "'s.");
        }
        Field field = Field.of(figures, world)
                .at(node.or("turn", 1, turn -> turn.whole(1, figures.get(Figure.TURNS))), Phase.ARRIVALS);
        for (Node ground : node.find("ground")) {
            field = ground(field, PATCHES.on(ground));
        }
        for (Listed unit : units) {
            field = unit.label().isEmpty()
                    ? field
                    : unit(field, (Body) field.unit(unit.label().get()).get(), unit.node());
        }
        field = generals(field, node);
        for (Side side : Side.values()) {
            for (Node host : node.find(Names.of(side))) {
                field = host(field, side, host);
            }
        }
        return field;
    }

    /** An entry names a unit of the armies, or adds one. */
    private Listed enlist(Node node) {
        Node id = node.find("id").getOrNull();
        if (id != null) {
            Seq<String> labels = Array.of(Side.values())
                    .flatMap(side -> world.army(side).units().map(unit -> side.label(unit.number())));
            return new Listed(node, id.oneOf("unit", labels, label -> label).onEmpty(node::abandon));
        }
        Side side = node.get("side").constant(Side.class);
        Army army = world.army(side);
        Troops troops = new TroopsReader(world.figures().troops()).read(node.get("troops"));
        Unit unit = Unit.of(
                        OrderOfBattle.nextNumber(army),
                        troops,
                        node.or(
                                "stands",
                                world.figures().armies().usualUnit(),
                                stands -> stands.whole(1, Limits.MOST_STANDS)))
                .withHeroes(node.or("heroes", 0, heroes -> heroes.whole(0, Limits.MOST_FOLLOWERS)));

        int command =
                node.or("command", 1, number -> number.whole(1, army.commands().size()));
        world = world.with(side, OrderOfBattle.add(army, command - 1, unit));
        return new Listed(node, Option.some(side.label(unit.number())));
    }

    private static Field ground(Field before, Node node) {
        Land land = before.land();
        for (var patch : node.map((key, value) -> value)) {
            Ground ground = patch._2.constant(Ground.class);
            Seq<String> ends = Array.of(patch._1.split(" to ", 2));
            Seq<Square> corners = ends.flatMap(end -> square(before, patch._2, end));
            land = corners.size() < ends.size()
                    ? land
                    : land.with(Shapes.patch(corners.head(), corners.last()), ground);
        }
        return before.with(land);
    }

    private static Option<Square> square(Field field, Node node, String text) {
        Matcher matcher = SQUARE.matcher(text.strip());
        if (!matcher.matches()) {
            node.problem("Expected a square, as column,row, but found " + Names.quote(text) + ".");
            return Option.none();
        }
        var square = new Square(Integer.parseInt(matcher.group(1)), Integer.parseInt(matcher.group(2)));
        node.require(field.land().has(square), field.offField(square));
        return Option.when(field.land().has(square), square);
    }

    private static Field unit(Field field, Body waiting, Node node) {
        node.require(waiting.isWaiting(), waiting.id().label() + " is listed twice.");
        int full = waiting.type().fullFigures();
        boolean gone = node.or("gone", false, Node::flag);
        Body body = waiting.withFigures(node.or("figures", full, figures -> figures.whole(gone ? 0 : 1, full)))
                .withDisorder(node.or("disorder", 0, disorder -> disorder.whole(0, field.get(Figure.ROUT_AT) - 1)))
                .marked(node.or("weary", Deploy.isWeary(field.generalOf(waiting)), Node::flag) ? Body.WEARY : 0)
                .marked(node.or("fought", false, Node::flag) ? Body.FOUGHT : 0);
        Facing facing = node.or("facing", body.facing(), way -> way.constant(Facing.class));
        for (Node given : node.find("square")) {
            given.require(!gone, "A unit that is gone has no square.");
            for (Square square : square(field, given, given.text())) {
                Body other = field.bodies().on(Grid.at(square));
                if (other == null) {
                    return field.with(body.placed(Grid.at(square), facing));
                }
                given.problem("A square holds one unit, and " + other.id().label() + " is already on " + square + ".");
            }
        }
        return field.with(gone ? body.removed() : body);
    }

    /** A general rides with the first of his units on the field, unless he is given another. */
    private static Field generals(Field before, Node position) {
        Field field = before;
        for (General general : before.generals()) {
            Option<Node> node = position.find("generals")
                    .flatMap(all -> all.find(general.id().label()));
            Seq<Body> own =
                    before.bodies().all().filter(body -> body.type().command() == general.index() && body.isOnField());
            Option<Body> escort = node.flatMap(it -> it.find("with"))
                    .flatMap(with -> with.oneOf(
                            "unit of his on the field", own, body -> body.id().label()))
                    .orElse(own.headOption());
            General placed = general.riding(escort.map(Body::index).getOrElse(General.ALONE))
                    .withQuality(node.flatMap(it -> it.find("quality"))
                            .map(it -> it.constant(Quality.class))
                            .getOrElse(general.quality()));
            field = field.with(own.isEmpty() ? placed : placed.dueOn(Math.min(placed.due(), before.turn())));
        }
        return field;
    }

    private static Field host(Field before, Side side, Node node) {
        Host host = before.host(side);
        Field field = before.with(
                side,
                host.withStock(
                        node.or("supply", host.supply(), supply -> supply.whole(0, Limits.MOST_COUNT)),
                        node.or("blessings", 0, blessings -> blessings.whole(0, Limits.MOST_COUNT))));
        for (Node given : node.or("orders", Array.<Node>empty(), list -> LISTED.list(list, order -> order))) {
            String text = given.line();
            if (!given.isClean()) {
                continue;
            }
            if (OrderText.read(field, text).getOrNull() instanceof Order order) {
                Option<Refusal> fault = OrderFaults.of(field, side, order);
                fault.forEach(refusal -> given.problem(refusal.message()));
                field = fault.isEmpty() ? Orders.give(field, order) : field;
            } else {
                given.problem(
                        Names.quote(text) + " is not an order for these units. Write one such as \"charge E1 O1\".");
            }
        }
        return field;
    }
}
