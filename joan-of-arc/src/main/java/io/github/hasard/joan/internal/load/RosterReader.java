package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.board.Area;
import io.github.hasard.joan.board.Board;
import io.github.hasard.joan.internal.world.Allegiance;
import io.github.hasard.joan.internal.world.Box;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.Profile;
import io.github.hasard.joan.internal.world.Recruit;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Function;

/** Reads a scenario's units, and where they start. */
record RosterReader(Box box, Board board, Array<Seat> seats, boolean shared, boolean upgrades) {

    static final int MOST_ALIKE = 200;

    Array<Piece> read(Node units, Option<Node> places) {
        ArrayList<Piece> roster = new ArrayList<>();
        ArrayList<String> groups = new ArrayList<>();
        ValueReader.table(Limits.UNITS.on(units), (key, node) -> node).forEach((key, node) -> {
            add(key, node, where(node, places.flatMap(all -> all.find(key))), groups, roster);
            Limits.UNITS.enforce(units, roster.size());
        });
        Array<Piece> all = Array.ofAll(roster);
        units.require(!all.isEmpty(), "A scenario needs at least one unit.");
        units.require(
                all.distinctBy(piece -> Words.folded(piece.id().name())).size() == all.size(),
                "Two units have the same name.");
        return Titles.toldApart(all);
    }

    private static Option<Node> where(Node unit, Option<Node> place) {
        Option<Node> at = unit.find("at");
        at.forEach(
                own -> own.require(place.isEmpty(), "This unit has an entry under places too. Keep one of the two."));
        return at.orElse(place);
    }

    /** A unit whose card is unknown takes another, so that the rules that name it are not blamed as well. */
    private void add(String key, Node node, Option<Node> where, ArrayList<String> groups, ArrayList<Piece> roster) {
        Option<Profile> profile = node.get("card")
                .oneOf("card", box.profiles(), Tuple2::_1)
                .orElse(box.profiles().headOption())
                .map(Tuple2::_2);
        int count = node.or("count", 1, n -> n.whole(0, MOST_ALIKE));
        Seq<Area> places = where.toList()
                .filter(n -> fits(n, count))
                .flatMap(n -> n.list(at -> at.oneOf("area", board.areas(), Area::name)))
                .flatMap(area -> area);

        Allegiance allegiance = allegiance(node);
        Option<String> name = node.find("name").map(Node::line);
        String group = node.or("group", "", n -> ValueReader.label(n, groups));
        long gains = node.or("gains", 0L, n -> Profile.bits(ValueReader.constants(n, Skill.class)));
        boolean mayUpgrade = node.or("upgrades", upgrades, Node::flag);
        for (int i = 0; i < count && profile.isDefined(); i++) {
            var id = new UnitId(
                    roster.size(),
                    count == 1 ? key : key + "-" + (i + 1),
                    name.getOrElse(profile.get().card().name()));
            Piece piece = Piece.of(new Recruit(id, group, gains, mayUpgrade), profile.get(), allegiance);
            roster.add(places.isEmpty() ? piece : placed(piece, places.get(i % places.size()), node, roster));
        }
    }

    /** Whether a list of areas is to be read. That of an entry with no units is not. */
    private static boolean fits(Node areas, int count) {
        int named = areas.json().items().size();
        boolean fits = count > 0 && (named <= 1 || named == count);
        areas.require(fits || count == 0, "The count is " + count + ", so name one area for all, or one for each.");
        return fits;
    }

    private Allegiance allegiance(Node node) {
        return allegiance(node, seats, shared, player -> ScenarioNames.seat(player, seats));
    }

    static Allegiance allegiance(Node node, Array<Seat> seats, boolean shared, Function<Node, Seat> player) {
        if (node.find("player").isDefined()) {
            node.find("side").forEach(side -> side.problem("A unit has a player or a side, not both."));
            Allegiance own = Allegiance.to(player.apply(node.get("player")));
            return shared ? own.sharedBy(own.side()) : own;
        }
        Side side = node.get("side").constant(Side.class);
        return side == Side.NEUTRAL
                ? new Allegiance(side, seats.head(), 0, Side.NEUTRAL)
                : Allegiance.to(seats.get(side.ordinal())).sharedBy(side);
    }

    private static Piece placed(Piece piece, Area area, Node node, ArrayList<Piece> roster) {
        List<Piece> here = List.ofAll(roster).filter(other -> other.standsIn(area));
        node.require(here.size() < area.capacity(), area + " has room for only " + area.capacity() + ".");
        node.require(!here.exists(other -> other.isEnemyOf(piece.side())), area + " already holds an enemy.");
        node.require(!area.isIndoors() || !piece.isCavalry(), "Cavalry cannot start in a building.");
        return piece.standingIn(area);
    }
}
