package io.github.hasard.features;

import io.github.hasard.data.Json;
import io.github.hasard.game.Description;
import io.github.hasard.game.Game;
import io.github.hasard.game.Kinds;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.List;

/**
 * Turns a view and its legal moves into four tables of numbers, with a name for every column. They come from the
 * {@link View#bareScene bare scene} and the declared kinds, or from the view's JSON if the game has no scene, so a game
 * need do nothing to have them. It can be shared between threads.
 *
 * <pre>{@code
 * Features features = Features.of(game);
 * float[] pieces = features.observe(match.situation()).pieces().toArray();
 * }</pre>
 *
 * <p>The columns are fixed for one set-up in one version of the library. Store {@link #toJson} with whatever is trained
 * on them.
 */
public final class Features implements Json.Mappable {
    /** The rows of a map's places, which seldom change from one view to the next. Never written once it is shared. */
    private record Drawn(Ground ground, Filler rows) {}

    private final Kinds kinds;
    private final Layout game;
    private final Layout pieces;
    private final Layout places;
    private final Layout moves;
    private volatile Drawn last;

    Features(Kinds kinds, Layout game, Layout pieces, Layout places, Layout moves) {
        this.kinds = kinds;
        this.game = game;
        this.pieces = pieces;
        this.places = places;
        this.moves = moves;
        this.last = draw(Scene.of("", ""));
    }

    /**
     * The features of a game. Their columns are whatever it declares, and whatever shows in a survey of some 12,000
     * decisions of seeded play. That takes about a second, so keep the result.
     */
    public static <S, V extends View> Features of(Game<S, V> game) {
        var survey = new Survey<>(game);
        survey.play();
        return survey.features();
    }

    /** Features whose columns come from states of your own choosing, in place of the usual survey. */
    public static <S, V extends View> Features of(Game<S, V> game, Iterable<S> states) {
        var survey = new Survey<>(game);
        states.forEach(survey::look);
        return survey.features();
    }

    /** The one row that holds the seat, its decision, the tracks, the cards and the action under way. */
    public Layout game() {
        return game;
    }

    /** A row for each piece. */
    public Layout pieces() {
        return pieces;
    }

    /** A row for each place. */
    public Layout places() {
        return places;
    }

    /** A row for each listed move. */
    public Layout moves() {
        return moves;
    }

    /** A decision: the deciding seat's view, and every listed move. */
    public Observation observe(Situation<?> now) {
        return observe(now.view(), Option.some(now.question()), now.moves());
    }

    /** What a seat knows of a match, with its moves if it is to decide. */
    public Observation observe(Match<?, ?> match, Seat seat) {
        return match.decision().exists(due -> due.seat().equals(seat))
                ? observe(match.situation())
                : observe(match.view(seat), Option.none(), List.of());
    }

    /** A view, what its seat is asked, and some moves. */
    public Observation observe(View view, Option<Description> question, List<Move> listed) {
        Scene scene = view.bareScene();
        Drawn drawn = last;
        if (!drawn.ground().fits(scene, places.rows())) {
            drawn = draw(scene);
            last = drawn;
        }
        var rows = new Rows(view, scene, question, drawn.ground(), pieces.rows());
        var whole = new Filler(game, 1);
        var pieceRows = new Filler(pieces, rows.pieceCount());
        var moveRows = new Filler(moves, listed.size());
        Filler placeRows = redraw(drawn, scene.places());
        rows.game(whole);
        rows.board(pieceRows::at, placeRows::at);
        int row = 0;
        for (Move move : listed) {
            rows.move(kinds.describe(move), moveRows.at(row++));
        }
        return new Observation(whole.matrix(), pieceRows.matrix(), placeRows.matrix(), moveRows.matrix());
    }

    /** The layout: each table's rows, and the name, type and words of each column. */
    @Override
    public Json toJson() {
        return Json.object()
                .with("game", game)
                .with("pieces", pieces)
                .with("places", places)
                .with("moves", moves);
    }

    private Drawn draw(Scene scene) {
        var ground = new Ground(scene, places.rows());
        var rows = new Filler(places, ground.size());
        for (int row = 0; row < ground.size(); row++) {
            ground.tell(ground.place(row), rows.at(row));
        }
        return new Drawn(ground, rows);
    }

    @SuppressWarnings("ReferenceEquality") // A map's places are made once and shared, and equality would be slow.
    private Filler redraw(Drawn drawn, Seq<Place> now) {
        Ground ground = drawn.ground();
        var rows = new Filler(places, ground.size());
        for (int row = 0; row < ground.size(); row++) {
            Place place = now.get(row);
            if (place == ground.place(row)) {
                rows.copy(row, drawn.rows());
            } else {
                ground.tell(place, rows.at(row));
            }
        }
        return rows;
    }
}
