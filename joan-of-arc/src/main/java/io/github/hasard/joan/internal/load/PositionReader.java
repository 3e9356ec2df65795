package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.dice.Deck;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Setup;
import io.github.hasard.joan.army.Order;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.battle.RoundEvent;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.internal.rules.chinon.Hints;
import io.github.hasard.joan.internal.rules.combat.Stakes;
import io.github.hasard.joan.internal.rules.compiegne.BargeVolley;
import io.github.hasard.joan.internal.rules.movement.RallyPoints;
import io.github.hasard.joan.internal.rules.sequence.Council;
import io.github.hasard.joan.internal.rules.sequence.Opening;
import io.github.hasard.joan.internal.rules.sequence.Resumption;
import io.github.hasard.joan.internal.rules.sequence.Start;
import io.github.hasard.joan.internal.rules.stock.Hands;
import io.github.hasard.joan.internal.rules.stock.LegendCards;
import io.github.hasard.joan.internal.world.Clock;
import io.github.hasard.joan.internal.world.Counters;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Reads where a battle starts: its round and turn, what the players hold, and the markers. */
public final class PositionReader {

    private static final int MOST_COUNTED = 1000;
    private static final List<Side> SIDES = List.of(Side.FRENCH, Side.ENGLISH);

    private final Node position;
    private final Scenario scenario;
    private final Option<Seat> turn;

    /** The Legend cards that nothing read so far has taken. */
    private Deck<String> pile;

    private PositionReader(Node position, Scenario scenario) {
        this.position = position;
        this.scenario = scenario;
        this.turn = position.find("turn").flatMap(node -> seat(node, scenario));
        this.pile = scenario.box().legendDeck();
    }

    /** The start that a battle's options ask for. */
    public static Start read(Setup setup, Scenario scenario) {
        return Settings.position(setup, node -> read(node, scenario)).getOrElse(() -> Start.of(scenario));
    }

    static Start read(Node position, Scenario scenario) {
        return new PositionReader(position, scenario).start();
    }

    private Start start() {
        int round = position.or("round", 1, node -> node.whole(1, scenario.rounds()));
        Seat first = position.find("first")
                .flatMap(node -> seat(node, scenario))
                .getOrElse(scenario.turnOrder().head());
        World world = Opening.world(scenario).with(Clock.after(turn.isEmpty() ? round - 1 : round, first));
        world = PositionUnits.read(position, markers(world), round);
        Map<Seat, Node> players = position.find("players")
                .map(all -> table(all, "player", scenario.seats(), Seat::name))
                .getOrElse(LinkedHashMap.empty());
        for (Tuple2<Seat, Node> player : players) {
            world = orders(player._2, player._1, hand(player._2, player._1, world));
        }
        world = world.with(
                new LegendCards.Discards(legends(position, "discards").sorted()));
        for (Seat seat : turn) {
            position.get("turn")
                    .require(
                            players.get(seat)
                                    .exists(player -> List.of(Order.values())
                                            .exists(order ->
                                                    player.find(Names.of(order)).isDefined())),
                            "The Council is past, so give this player's orders under players, as in {\"" + seat
                                    + "\": {\"activation\": 2}}.");
        }
        return new Start(world, new Resumption(scenario.seats().map(seat -> purse(seat, players)), turn));
    }

    /** Each amount is the one named, or else the scenario's. What allies share is held by the first of them. */
    private Purse purse(Seat seat, Map<Seat, Node> players) {
        Purse purse = scenario.start().get(seat.index());
        if (players.get(seat).exists(player -> player.find("hand").isDefined())) {
            purse = purse.with(0, Resource.CARDS);
        }
        for (Resource kind : Resource.values()) {
            Seq<Seat> holders = scenario.isShared(kind) ? scenario.seatsOf(Side.of(seat)) : List.of(seat);
            Seq<Node> named = holders.flatMap(players::get).flatMap(player -> player.find(Names.of(kind)));
            if (!named.isEmpty()) {
                purse = purse.with(holders.head().equals(seat) ? amount(named, kind) : 0, kind);
            }
        }
        return purse;
    }

    private int amount(Seq<Node> named, Resource kind) {
        Seq<Integer> amounts = named.map(node -> ValueReader.amount(node, kind)).distinct();
        named.last().require(amounts.size() == 1, "Allies share these, so give one amount for both.");
        named.head()
                .require(
                        kind != Resource.SCHEME || scenario.schemes().isEmpty(),
                        "In a campaign, Scheme Points go under schemePoints.");
        return amounts.head();
    }

    private World hand(Node player, Seat seat, World world) {
        List<String> hand = legends(player, "hand");
        return world.with(world.note(Hands.class).with(seat, hand)).plus(seat, hand.size(), Resource.CARDS);
    }

    private List<String> legends(Node node, String key) {
        return items(node, key)
                .flatMap(item -> item.oneOf(
                                "Legend card", scenario.box().legendCards().keySet(), name -> name)
                        .peek(card -> pile = without(pile, card, item)))
                .toList();
    }

    private World orders(Node player, Seat seat, World world) {
        player.find("ordered")
                .forEach(node -> node.require(
                        position.find("turn").isDefined(),
                        "Orders lie on the board only during the turns, so say whose turn it is."));
        return world.with(areas(player, "ordered", scenario.board().areas())
                .foldLeft(
                        world.clock(),
                        (clock, area) -> clock.with(new RoundEvent.OrderGiven(seat, Order.ACTIVATION, area))));
    }

    private World markers(World world) {
        Array<Area> areas = scenario.board().areas();
        Deck<String> rounds = scenario.box().roundDeck();
        for (Node item : items(position, "pastRoundCards")) {
            for (String card :
                    item.oneOf("Round card", scenario.box().roundCards().keySet(), name -> name)) {
                rounds = without(rounds, card, item);
            }
        }
        Map<Side, Area> rallyPoints = position.find("rallyPoints")
                .toList()
                .flatMap(node -> ScenarioReader.rallyPoints(node, scenario.board()))
                .foldLeft(
                        scenario.rallyPoints(),
                        (all, point) ->
                                all.containsKey(point._1) ? all.replaceValue(point._1, point._2) : all.put(point));
        List<Stakes.Planted> stakes = position.find("stakes")
                .toList()
                .flatMap(node -> SIDES.flatMap(
                        side -> areas(node, Names.of(side), areas).map(area -> new Stakes.Planted(side, area))));
        Counters counters = position.find("counters")
                .toList()
                .flatMap(node -> Limits.LIST.on(node).map((key, count) -> count.whole(-MOST_COUNTED, MOST_COUNTED)))
                .foldLeft(Counters.NONE, (all, count) -> all.plus(count._1, count._2));
        World next = world.with(new Council.Cards(rounds, List.empty()))
                .with(new RallyPoints(rallyPoints))
                .with(new Stakes(stakes))
                .with(counters);
        for (Hints rule : scenario.rulebook().rules(Hints.class)) {
            if (position.find("hints").isDefined()) {
                next = next.with(
                        new Hints.Left(areas(position, "hints", rule.areas()).toArray()));
            }
        }
        return world.hasNote(BargeVolley.Loaded.class)
                ? next.with(new BargeVolley.Loaded(!position.or("bargesSpent", false, Node::flag)))
                : next;
    }

    private static Deck<String> without(Deck<String> deck, String card, Node item) {
        item.require(deck.count(card) > 0, "The deck has no more copies of " + card + ".");
        return deck.count(card) > 0 ? deck.remove(card) : deck;
    }

    static Option<Seat> seat(Node node, Scenario scenario) {
        return node.oneOf("player", scenario.seats(), Seat::name);
    }

    /** The items of a list that may be absent. */
    static Seq<Node> items(Node node, String key) {
        return node.or(key, List.empty(), list -> ValueReader.list(list, item -> item));
    }

    static Seq<Area> areas(Node node, String key, Seq<Area> among) {
        return items(node, key)
                .flatMap(item -> item.oneOf("area", among, Area::name))
                .distinct();
    }

    /** An object whose keys name some of the candidates. */
    static <K> Map<K, Node> table(Node node, String what, Seq<K> candidates, Function<K, String> name) {
        return node.map((key, entry) -> Names.find(key, candidates, name)
                        .onEmpty(() -> entry.problem(Names.unknown(what, key, candidates.map(name))))
                        .map(known -> Tuple.of(known, entry)))
                .values()
                .flatMap(entry -> entry)
                .toLinkedMap(entry -> entry);
    }
}
