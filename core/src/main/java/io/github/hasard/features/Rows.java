package io.github.hasard.features;

import io.github.hasard.data.Names;
import io.github.hasard.game.Description;
import io.github.hasard.game.View;
import io.github.hasard.scene.Action;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Scene;
import io.github.hasard.scene.Spot;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.IntFunction;

/** What each row of one view holds. The survey and the observation both read it here, so they cannot disagree. */
final class Rows {
    /** The keys of numbered columns, such as {@code piece-1}. The first few are made once. */
    record Numbered(String stem, Seq<String> made) {
        static Numbered of(String stem) {
            return new Numbered(stem, Array.tabulate(12, i -> stem + (i + 1)));
        }

        String key(int index) {
            return index < made.size() ? made.get(index) : stem + (index + 1);
        }
    }

    static final Numbered PIECES = Numbered.of("piece-");
    static final Numbered PLACES = Numbered.of("place-");
    static final Numbered NEIGHBOURS = Numbered.of("neighbour-");
    static final Seq<String> PRESENCES = Array.of(Piece.Presence.values()).map(Names::of);

    private final View view;
    private final Scene scene;
    private final Option<Description> question;
    private final Ground ground;
    private final Piece[] pieces;

    /** @param room how many pieces have rows */
    Rows(View view, Scene scene, Option<Description> question, Ground ground, int room) {
        this.view = view;
        this.scene = scene;
        this.question = question;
        this.ground = ground;
        this.pieces = new Piece[Math.min(room, scene.pieces().size())];
        var all = scene.pieces().iterator();
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = all.next();
        }
    }

    int pieceCount() {
        return pieces.length;
    }

    void game(Cells cells) {
        cells.word(Family.LABEL, "seat", view.seat().name());
        for (Description asked : question) {
            cells.word(Family.LABEL, "decision", asked.kind());
            details(asked, cells);
        }
        tags(scene.tags(), cells);
        for (Scene.Track track : scene.tracks()) {
            cells.add(Family.TRACK, track.id(), track.value());
        }
        for (Scene.Card card : scene.cards()) {
            cells.add(Family.CARD, card.kind() + ":" + card.id(), card.count());
        }
        for (Action action : scene.action()) {
            cells.word(Family.LABEL, "action", action.kind());
            cells.figures(action.figures());
            for (Action.Cast cast : action.dice()) {
                cells.add(Family.DIE, (isOwn(cast.owner()) ? "own:" : "other:") + cast.die() + ":" + cast.face(), 1);
            }
        }
        cells.unknown(scene.pieces().size() - pieces.length + scene.places().size() - ground.size());
        if (isOnlyText()) {
            new Details(cells, text -> false).spread("view", view.toJson());
        }
    }

    /** Tells each piece's row, and what the pieces, the decision and the action add to the places' rows. */
    void board(IntFunction<Cells> pieceRows, IntFunction<Cells> placeRows) {
        for (int row = 0; row < pieces.length; row++) {
            piece(pieces[row], pieceRows.apply(row), placeRows);
        }
        for (Description asked : question) {
            markPieces(asked.pieces(), "concerned", pieceRows);
            markPlaces(asked.places(), "concerned", placeRows);
        }
        for (Action action : scene.action()) {
            markPieces(action.attackers(), "attacking", pieceRows);
            markPieces(action.defenders(), "defending", pieceRows);
            markPlaces(action.places(), "aimed-at", placeRows);
        }
    }

    void move(Description choice, Cells cells) {
        cells.word(Usual.KIND, choice.kind());
        for (int i = 0; i < choice.pieces().size(); i++) {
            refer(Family.PIECE, PIECES.key(i), rowOf(choice.pieces().get(i)), cells);
        }
        for (int i = 0; i < choice.places().size(); i++) {
            refer(Family.PLACE, PLACES.key(i), ground.rowOf(choice.places().get(i)), cells);
        }
        details(choice, cells);
    }

    static void tags(Seq<String> tags, Cells cells) {
        for (int i = 0; i < tags.size(); i++) {
            cells.add(Family.TAG, tags.get(i), 1);
        }
    }

    /** What has no row is referred to as 0. */
    static void refer(Family family, String key, int row, Cells cells) {
        cells.add(family, key, row + 1);
    }

    private void piece(Piece piece, Cells cells, IntFunction<Cells> placeRows) {
        int own = piece.side().isEmpty()
                ? 0
                : piece.side().get().equals(view.seat().side()) ? 1 : -1;
        int place = piece.place().isEmpty() ? -1 : ground.rowOf(piece.place().get());
        cells.word(Usual.KIND, piece.kind());
        cells.word(Usual.TYPE, piece.type());
        cells.word(Usual.PRESENCE, PRESENCES.get(piece.presence().ordinal()));
        if (own != 0) {
            cells.word(Usual.SIDE, piece.side().get());
        }
        cells.add(Usual.OWN, own);
        cells.add(Usual.PLACE, place + 1);
        cells.figures(piece.figures());
        tags(piece.tags(), cells);
        if (scene.scale().isDefined() && piece.position().isDefined()) {
            Spot at = piece.position().get();
            cells.add(Family.PLAIN, "east", scene.scale().get().east(at));
            cells.add(Family.PLAIN, "north", scene.scale().get().north(at));
        }
        if (place >= 0 && own != 0 && piece.presence() == Piece.Presence.IN_PLAY) {
            placeRows.apply(place).add(own > 0 ? Usual.OWN_PIECES : Usual.OTHER_PIECES, 1);
        }
    }

    private void details(Description described, Cells cells) {
        new Details(
                        cells,
                        text -> described.places().contains(text)
                                || (described.pieces().contains(text) && rowOf(text) >= 0))
                .spread("", described.details());
    }

    /** Each is marked with its position in the list, from 1. */
    private void markPieces(Seq<String> ids, String key, IntFunction<Cells> rows) {
        ids.forEachWithIndex((id, i) -> mark(rowOf(id), key, i, rows));
    }

    private void markPlaces(Seq<String> ids, String key, IntFunction<Cells> rows) {
        ids.forEachWithIndex((id, i) -> mark(ground.rowOf(id), key, i, rows));
    }

    private static void mark(int row, String key, int position, IntFunction<Cells> rows) {
        if (row >= 0) {
            rows.apply(row).add(Family.PLAIN, key, position + 1);
        }
    }

    private boolean isOwn(String pieceOrSide) {
        int row = rowOf(pieceOrSide);
        String side = view.seat().side();
        return row < 0 ? pieceOrSide.equals(side) : pieces[row].side().contains(side);
    }

    /** A game that gives no scene of its own is read from its view's JSON. */
    private boolean isOnlyText() {
        return scene.sides().isEmpty()
                && scene.pieces().isEmpty()
                && scene.places().isEmpty()
                && scene.tracks().isEmpty();
    }

    private int rowOf(String id) {
        int hash = id.hashCode();
        for (int row = 0; row < pieces.length; row++) {
            if (pieces[row].id().hashCode() == hash && pieces[row].id().equals(id)) {
                return row;
            }
        }
        return -1;
    }
}
