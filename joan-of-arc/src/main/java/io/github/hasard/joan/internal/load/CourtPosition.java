package io.github.hasard.joan.internal.load;

import io.github.hasard.data.Node;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.rules.chinon.Court;
import io.github.hasard.joan.internal.rules.chinon.CourtToken;
import io.github.hasard.joan.internal.rules.chinon.CourtTokens;
import io.github.hasard.joan.internal.world.UnitHistory;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Reads the Protagonists' tokens in a position. With none given, the English lay them as usual. */
final class CourtPosition {

    private CourtPosition() {}

    static World read(Node position, World world) {
        if (!world.hasNote(CourtTokens.class)) {
            return world;
        }
        Court court = Court.of(world);
        Option<Array<CourtToken>> tokens = position.find("tokens").flatMap(node -> tokens(node, position, world));
        Seq<UnitId> faceUp = protagonists(position, "faceUp", court);
        Option<Side> finder = position.find("kingFoundBy").map(ValueReader::side);
        if (tokens.isEmpty()) {
            List.of("faceUp", "kingFoundBy", "laidBy", "looked")
                    .flatMap(position::find)
                    .forEach(node -> node.require(position.find("tokens").isDefined(), "This needs the tokens too."));
            return world;
        }
        World next = faceUp.foldLeft(
                world.with(new CourtTokens(tokens.get(), court.lays().size())),
                (table, id) -> Court.turnUp(table, id, finder));
        position.require(
                next.note(Court.Crown.class).king().isDefined() == finder.isDefined(),
                "Give kingFoundBy when the King is face up, and only then.");
        return faceUp.map(next::piece).foldLeft(next, (table, piece) -> table.with(piece.with(UnitHistory.NONE)));
    }

    /** Only an agent who is face up can differ from how it began, and every Protagonist needs room. */
    static void check(Node position, World world, Map<UnitId, Node> entries) {
        if (!world.hasNote(CourtTokens.class)) {
            return;
        }
        Court court = Court.of(world);
        for (UnitId id : court.protagonists()) {
            CourtToken token = world.note(CourtTokens.class).of(world, id);
            boolean present = world.piece(id).isStanding() || world.piece(id).status() == Status.RESERVE;
            entries.get(id)
                    .forEach(
                            node -> node.require(
                                    (token.faceUp() && token.isAgent())
                                            || (present
                                                    && List.of("card", "player", "side")
                                                            .flatMap(node::find)
                                                            .isEmpty()),
                                    "A Protagonist cannot fall, or change its card or side, unless it is an agent under faceUp."));
        }
        int unplaced = court.protagonists().count(id -> world.piece(id).status() == Status.RESERVE);
        position.require(
                court.rooms().map(room -> Math.max(0, world.room(room))).sum().intValue() >= unplaced,
                "The castle has too little room left for the Protagonists.");
    }

    private static Option<Array<CourtToken>> tokens(Node node, Node position, World world) {
        Court court = Court.of(world);
        Seq<String> hidden = court.lays()
                .map(Court.Laying::face)
                .removeAll(CourtToken.NEUTRAL)
                .prepend(CourtToken.KING);
        Map<UnitId, String> faces = PositionReader.table(node, "Protagonist", court.protagonists(), UnitId::name)
                .mapValues(face ->
                        ValueReader.name(face, "token", hidden.distinct().append(CourtToken.NEUTRAL)));
        boolean whole = faces.values()
                .removeAll(CourtToken.NEUTRAL)
                .sorted()
                .toList()
                .equals(hidden.sorted().toList());
        node.require(whole, "Name the Protagonist under each of these tokens: " + Words.list(hidden) + ".");
        if (!whole) {
            return Option.none();
        }
        Map<UnitId, Node> layers = position.find("laidBy")
                .map(all -> PositionReader.table(all, "Protagonist", court.protagonists(), UnitId::name))
                .getOrElse(LinkedHashMap.empty());
        Array<Court.Laying> lays = court.lays();
        var tokens = new CourtToken[lays.size()];
        for (UnitId id : court.protagonists().sortBy(it -> !layers.containsKey(it))) {
            String face = faces.getOrElse(id, CourtToken.NEUTRAL);
            Array<Court.Laying> fitting =
                    lays.filter(lay -> lay.face().equals(face.equals(CourtToken.KING) ? CourtToken.NEUTRAL : face));
            Court.Laying lay =
                    layers.get(id).flatMap(by -> layer(by, fitting, world)).getOrElse(fitting.head());
            lays = lays.remove(lay);
            tokens[court.protagonists().indexOf(id)] =
                    new CourtToken(face, lay.seat().index(), 0, false);
        }
        return Option.some(position.or("looked", Array.of(tokens), looked -> looked(looked, Array.of(tokens), world)));
    }

    private static Option<Court.Laying> layer(Node by, Array<Court.Laying> fitting, World world) {
        return PositionReader.seat(by, world.scenario())
                .flatMap(seat -> fitting.find(lay -> lay.seat().equals(seat))
                        .onEmpty(() -> by.problem(seat + " has no such token left to lay.")));
    }

    private static Array<CourtToken> looked(Node node, Array<CourtToken> tokens, World world) {
        Array<CourtToken> seen = tokens;
        for (Seat seat : world.scenario().seatsOf(Side.ENGLISH)) {
            for (UnitId id : protagonists(node, seat.name(), Court.of(world))) {
                int index = Court.of(world).protagonists().indexOf(id);
                node.require(
                        !seen.get(index).face().equals(CourtToken.KING),
                        "Whoever looks at the King must turn him up, so leave out " + id.name() + ".");
                seen = seen.update(index, token -> token.lookedAtBy(seat));
            }
        }
        return seen;
    }

    private static Seq<UnitId> protagonists(Node node, String key, Court court) {
        return PositionReader.items(node, key)
                .flatMap(item -> item.oneOf("Protagonist", court.protagonists(), UnitId::name))
                .distinct();
    }
}
