package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.combat.Doom;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Players;
import io.github.hasard.joan.internal.world.Profile;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Resolves the names that a scenario's rules use for its units, groups, marks, cards and players. */
record ScenarioNames(Box box, Board board, Array<Seat> seats, Array<Piece> roster, int revision) {

    public static Seat seat(Node node, Array<Seat> seats) {
        return seats.get(
                Math.max(0, Players.NAMES.indexOf(ValueReader.name(node, "player", Players.NAMES))) % seats.size());
    }

    public Piece piece(Node node) {
        return node.oneOf("unit", roster, piece -> piece.id().name()).getOrElse(roster::head);
    }

    public UnitId unit(Node node) {
        return piece(node).id();
    }

    public Array<Area> marked(Node node) {
        return board.marked(mark(node));
    }

    public String mark(Node node) {
        return ValueReader.name(node, "mark", board.areas().flatMap(Area::marks).distinct());
    }

    public Array<UnitId> group(Node node) {
        String group = ValueReader.name(
                node,
                "group",
                roster.map(piece -> piece.recruit().group()).distinct().remove(""));
        return roster.filter(piece -> piece.isIn(group)).map(Piece::id);
    }

    /** A group that must start off the board. */
    public Array<UnitId> reserves(Node node) {
        Array<UnitId> group = group(node);
        node.require(
                group.forAll(id -> roster.get(id.index()).status() == Status.RESERVE),
                "This group must start off the board.");
        return group;
    }

    public Profile card(Node node) {
        return node.oneOf("card", box.profiles(), Tuple2::_1).getOrElse(box.profiles()::head)._2;
    }

    public static Seq<Doom> faces(Node node) {
        return ValueReader.constants(node, Doom.class);
    }
}
