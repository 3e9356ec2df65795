package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.combat.CombatDie;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.rules.chinon.Confusion;
import io.github.hasard.joan.internal.rules.chinon.Court;
import io.github.hasard.joan.internal.rules.chinon.CourtToken;
import io.github.hasard.joan.internal.rules.chinon.Fireplace;
import io.github.hasard.joan.internal.rules.chinon.Hints;
import io.github.hasard.joan.internal.rules.chinon.Interrogation;
import io.github.hasard.joan.internal.rules.chinon.King;
import io.github.hasard.joan.internal.rules.chinon.LyingDown;
import io.github.hasard.joan.internal.rules.chinon.SecretPassages;
import io.github.hasard.joan.internal.world.Players;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import java.util.function.Function;

/** Reads the figures of the special rules of Visiting Chinon. */
final class ChinonReader {
    private ChinonReader() {}

    static SpecialRule lyingDown(Node node, ScenarioNames names) {
        return new LyingDown(ScenarioNames.faces(node.get("stands")), ScenarioNames.faces(node.get("removed")));
    }

    static SpecialRule fireplace(Node node, ScenarioNames names) {
        return new Fireplace(
                names.marked(node.get("mark")),
                node.get("die").constant(CombatDie.class),
                ValueReader.constants(node.get("wounds"), Face.class),
                ValueReader.constants(node.get("blocks"), Face.class));
    }

    static SpecialRule secretPassages(Node node, ScenarioNames names) {
        return new SecretPassages(
                names.marked(node.get("mark")), node.get("cost").whole(1, 99));
    }

    static SpecialRule court(Node node, ScenarioNames names) {
        Array<UnitId> protagonists = names.group(node.get("group"));
        Limits.PROTAGONISTS.enforce(node.get("group"), protagonists.size());
        Function<String, Map<Seat, Seq<String>>> agentsOf = key -> names.seats()
                .filter(seat -> Side.of(seat) == Side.ENGLISH)
                .toLinkedMap(seat -> seat, seat -> agents(node.get(key), Players.NAMES.get(seat.index()), names));
        Map<Seat, Seq<String>> forTwo = agentsOf.apply("twoPlayers");
        Map<Seat, Seq<String>> forFour = agentsOf.apply("fourPlayers");
        var unused = agents(node.get("fourPlayers"), Players.NAMES.last(), names);
        Map<Seat, Seq<String>> agents = names.seats().size() == 2 ? forTwo : forFour;
        Array<Court.Laying> lays = Array.empty();
        for (Tuple2<Seat, Seq<String>> player : agents) {
            int share =
                    player._1.equals(agents.last()._1) ? protagonists.size() - lays.size() : protagonists.size() / 2;
            node.require(
                    !node.isClean() || player._2.size() < share,
                    "There are too few Protagonists for these agents and the King.");
            lays = lays.appendAll(
                    player._2.padTo(share, CourtToken.NEUTRAL).map(face -> new Court.Laying(player._1, face)));
        }
        Array<Area> rooms = names.board().areas().removeAll(names.marked(node.get("barred")));
        int space = rooms.map(room -> room.capacity() - names.roster().count(piece -> piece.standsIn(room)))
                .sum()
                .intValue();
        node.require(space >= protagonists.size(), "The castle has too little room for the Protagonists.");
        return new Court(
                protagonists,
                names.group(node.get("guards")),
                rooms,
                lays,
                node.get("discovery").whole(0, 99));
    }

    private static Seq<String> agents(Node players, String player, ScenarioNames names) {
        return players.or(player, List.empty(), cards -> ValueReader.list(cards, card -> agent(card, names)));
    }

    private static String agent(Node node, ScenarioNames names) {
        String key = names.card(node).card().key();
        node.require(
                !key.equals(CourtToken.KING) && !key.equals(CourtToken.NEUTRAL),
                "An agent's card cannot be named as a token is: king or neutral.");
        return key;
    }

    static SpecialRule interrogation(Node node, ScenarioNames names) {
        return new Interrogation(
                ScenarioNames.faces(node.get("reveals")),
                ScenarioNames.faces(node.get("swaps")),
                names.unit(node.get("expert")),
                ScenarioNames.faces(node.get("expertReveals")),
                ValueReader.price(node.get("intuition")));
    }

    static SpecialRule hints(Node node, ScenarioNames names) {
        return new Hints(names.marked(node.get("mark")), node.get("looks").whole(1, 99));
    }

    static SpecialRule confusion(Node node, ScenarioNames names) {
        return new Confusion(ValueReader.fee(node.get("cost")));
    }

    static SpecialRule king(Node node, ScenarioNames names) {
        return new King(names.marked(node.get("exits")), node.get("held").whole(0, 99));
    }
}
