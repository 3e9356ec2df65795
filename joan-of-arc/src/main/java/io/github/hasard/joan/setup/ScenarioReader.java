package io.github.hasard.joan.setup;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.scenario.Objectives;
import io.github.hasard.joan.scenario.Rulebook;
import io.github.hasard.joan.scenario.Terms;
import io.github.hasard.joan.text.Figures;
import io.github.hasard.joan.text.Limit;
import io.github.hasard.joan.world.Box;
import io.github.hasard.joan.world.Ground;
import io.github.hasard.joan.world.Objective;
import io.github.hasard.joan.world.Piece;
import io.github.hasard.joan.world.Rule;
import io.github.hasard.joan.world.Scenario;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Reads one scenario for a number of players.
 *
 * @param schemes what Scheme Points buy, if it is played in a campaign
 */
public record ScenarioReader(Box box, Array<Seat> seats, Option<Scenario.Schemes> schemes, int revision) {

    private static final int MOST = 99;

    /** The seats for two or four players. French and English alternate. */
    public static Array<Seat> seats(Node options) {
        int players = options.or("players", 2, n -> n.whole(2, 4));
        options.require(players != 3, "The game is for 2 or 4 players.");
        Array<String> sides = Array.of("french", "english");
        return players == 4
                ? Terms.PLAYERS.zipWithIndex((name, i) -> new Seat(i, name, sides.get(i % 2)))
                : sides.zipWithIndex((name, i) -> Seat.of(i, name));
    }

    public Scenario read(Node node) {
        Board board = Board.read(node.get("map"));
        Option<Node> allies = node.find("allies");
        boolean sharesUnits = allies.exists(n -> n.or("shareUnits", false, Node::flag));
        Array<Piece> roster = new RosterReader(box, board, seats, sharesUnits, node.or("upgrades", true, Node::flag))
                .read(node.get("units"), node.find("places"));
        var terms = new Terms(box, board, seats, roster);
        Seq<Rule> rules = node.or("rules", List.empty(), n -> Rulebook.read(n, terms));
        Seq<String> endings = rules.flatMap(Rule::endings).prepend(Objective.LAST_ROUND);
        Seq<Objective> scoring = node.or(
                "scoring",
                List.empty(),
                n -> Limit.OBJECTIVES
                        .on(n)
                        .map((name, way) -> Objectives.read(way, terms, endings))
                        .values()
                        .flatMap(way -> way));
        return new Scenario(
                node.get("title").line(),
                revision,
                box,
                new Ground(board, rules),
                seats,
                node.or("turnOrder", seats, this::turnOrder),
                node.get("rounds").get("count").whole(1, MOST),
                roster,
                start(node),
                node.or("rallyPoints", LinkedHashMap.empty(), n -> rallyPoints(n, board)),
                allies.exists(n -> n.or("shareLegend", false, Node::flag)),
                node.or("rewards", LinkedHashMap.empty(), ScenarioReader::rewards),
                Array.ofAll(rules.flatMap(Rule::objectives)).appendAll(scoring),
                schemes);
    }

    private Array<Seat> turnOrder(Node node) {
        Array<Seat> order = Figures.list(node.get("seats"), seat -> Terms.seat(seat, seats))
                .distinct()
                .toArray();
        boolean alternates = order.size() == seats.size()
                && order.zip(order.tail()).forAll(pair -> !pair._1.side().equals(pair._2.side()));
        node.require(alternates, "The turn order names each player once, the sides alternating.");
        return alternates ? order : seats;
    }

    /**
     * What each player starts with. With two players a side has its first player's {@code start}, and the
     * {@code extras} of both.
     */
    private Array<Purse> start(Node node) {
        Purse usual = node.or("start", Purse.empty(), Figures::purse);
        Purse alone = node.or("standalone", Purse.empty(), Figures::purse);
        Array<Purse> start = seats.map(seat -> seat.index() < 2 && schemes.isEmpty() ? usual.plus(alone) : usual);
        for (int i = 0; i < Terms.PLAYERS.size(); i++) {
            String player = Terms.PLAYERS.get(i);
            Purse extra = node.or("extras", Purse.empty(), n -> n.or(player, Purse.empty(), Figures::purse));
            start = start.update(i % seats.size(), purse -> purse.plus(extra));
        }
        return start;
    }

    private static Map<Side, Area> rallyPoints(Node node, Board board) {
        return List.of(Side.FRENCH, Side.ENGLISH)
                .flatMap(side -> node.find(Names.of(side))
                        .flatMap(at -> at.oneOf("area", board.areas(), Area::name))
                        .map(area -> Tuple.of(side, area)))
                .toLinkedMap(point -> point);
    }

    private static Map<Kind, Integer> rewards(Node node) {
        return List.of(Kind.values())
                .toLinkedMap(kind -> kind, kind -> node.or(Names.of(kind), 0, n -> n.whole(0, MOST)));
    }
}
