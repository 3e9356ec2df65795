package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.github.hasard.game.Extensions;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Kind;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.internal.rules.cards.PowerHooks;
import io.github.hasard.joan.internal.rules.skills.SkillHooks;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Ground;
import io.github.hasard.joan.internal.world.Objective;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Players;
import io.github.hasard.joan.internal.world.Rulebook;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.SpecialRule;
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
public record ScenarioReader(
        Box box, Array<Seat> seats, Option<Scenario.Schemes> schemes, int revision, Extensions extensions) {

    private static final int MOST = 99;

    public Scenario read(Node node) {
        Board board = Board.read(node.get("map"));
        Option<Node> allies = node.find("allies");
        boolean sharesUnits = allies.exists(n -> n.or("shareUnits", false, Node::flag));
        Array<Piece> roster = new RosterReader(box, board, seats, sharesUnits, node.or("upgrades", true, Node::flag))
                .read(node.get("units"), node.find("places"));
        var names = new ScenarioNames(box, board, seats, roster, revision);
        Map<String, SpecialRule> rules = node.or("rules", LinkedHashMap.empty(), n -> SpecialRuleReader.read(n, names));
        var rulebook = new Rulebook(SkillHooks.ALL.appendAll(PowerHooks.ALL), rules, extensions);
        Seq<Objective> scoring = node.or(
                "scoring",
                List.empty(),
                n -> Limits.OBJECTIVES
                        .on(n)
                        .map((name, way) -> ObjectiveReader.read(way, names, rulebook.endings()))
                        .values()
                        .flatMap(way -> way));
        return new Scenario(
                node.get("title").line(),
                revision,
                box,
                new Ground(board),
                rulebook,
                seats,
                node.or("turnOrder", seats, this::turnOrder),
                node.get("rounds").get("count").whole(1, MOST),
                roster,
                start(node),
                node.or("rallyPoints", LinkedHashMap.empty(), n -> rallyPoints(n, board)),
                allies.exists(n -> n.or("shareLegend", false, Node::flag)),
                node.or("rewards", LinkedHashMap.empty(), ScenarioReader::rewards),
                Array.ofAll(rules.values().flatMap(SpecialRule::objectives)).appendAll(scoring),
                schemes);
    }

    private Array<Seat> turnOrder(Node node) {
        Array<Seat> order = ValueReader.list(node.get("seats"), seat -> ScenarioNames.seat(seat, seats))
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
        Purse usual = node.or("start", Purse.empty(), ValueReader::purse);
        Purse alone = node.or("standalone", Purse.empty(), ValueReader::purse);
        Array<Purse> start = seats.map(seat -> seat.index() < 2 && schemes.isEmpty() ? usual.plus(alone) : usual);
        for (int i = 0; i < Players.NAMES.size(); i++) {
            String player = Players.NAMES.get(i);
            Purse extra = node.or("extras", Purse.empty(), n -> n.or(player, Purse.empty(), ValueReader::purse));
            start = start.update(i % seats.size(), purse -> purse.plus(extra));
        }
        return start;
    }

    static Map<Side, Area> rallyPoints(Node node, Board board) {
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
