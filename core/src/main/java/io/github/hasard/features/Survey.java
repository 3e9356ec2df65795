package io.github.hasard.features;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Description;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashSet;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Finds a game's columns and rows by looking at its states, since a scene does not say what a later one may hold. */
final class Survey<S, V extends View> {
    private static final int DECISIONS = 12_000;
    private static final int FEWEST_GAMES = 4;
    private static final int MOST_GAMES = 1000;

    private final Game<S, V> game;
    private final Census whole = new Census();
    private final Census pieces = new Census();
    private final Census places = new Census();
    private final Census moves = new Census();
    private final Set<String> vocabulary = new HashSet<>();

    /** The last ground, whose places need not be noted again. */
    private Ground ground = new Ground(Scene.of("", ""), 0);

    Survey(Game<S, V> game) {
        this.game = game;
    }

    /** Looks at the same seeded games every time. Each seat is played now at random and now by the heuristic. */
    void play() {
        Bot<V> random = Survey::any;
        Bot<V> sensible = game.heuristic().getOrElse(random);
        int decisions = 0;
        for (int nth = 0; nth < MOST_GAMES && (nth < FEWEST_GAMES || decisions < DECISIONS); nth++) {
            Match<S, V> match = Match.start(game, Seed.of(nth));
            while (match.turn() instanceof Turn.Decision decision) {
                look(match.state());
                int side = game.sides().indexOf(decision.seat().side());
                match = match.play(match.ask(((nth >> (side % 2)) & 1) == 0 ? random : sensible))
                        .getOrElseThrow(refusal -> new IllegalStateException("A listed move was refused. " + refusal));
                decisions++;
            }
            look(match.state());
        }
    }

    /** Looks through the deciding seat's eyes, or else through every seat's. */
    void look(S state) {
        if (game.turn(state) instanceof Turn.Decision decision) {
            look(game.view(state, decision.seat()), game.question(state), decision.moves());
        } else {
            game.seats().forEach(seat -> look(game.view(state, seat), Option.none(), Array.empty()));
        }
    }

    Features features() {
        game.viewers().forEach(seat -> whole.word(Family.LABEL, "seat", seat.name()));
        whole.always(Family.LABEL, "decision", "action");
        whole.declare("decision", game.kinds().decisions());
        pieces.always(Usual.KIND, Usual.TYPE, Usual.PLACE, Usual.OWN);
        game.seats().map(Seat::side).forEach(side -> pieces.word(Usual.SIDE, side));
        Rows.PRESENCES.forEach(presence -> pieces.word(Usual.PRESENCE, presence));
        pieces.always(Family.PLAIN, "concerned", "attacking", "defending");
        places.always(Usual.KIND, Usual.OWN_PIECES, Usual.OTHER_PIECES);
        places.always(Family.PLAIN, "concerned", "aimed-at");
        moves.always(Usual.KIND);
        moves.always(Family.PIECE, Rows.PIECES.key(0), Rows.PIECES.key(1));
        moves.always(Family.PLACE, Rows.PLACES.key(0));
        moves.declare("kind", game.kinds().moves());
        Array.of(whole, pieces, places).forEach(table -> table.allow(vocabulary));
        return new Features(game.kinds(), whole.table(), pieces.table(), places.table(), moves.table());
    }

    @SuppressWarnings("ReferenceEquality") // A map's places are made once and shared, and equality would be slow.
    private void look(V view, Option<Description> question, Seq<Move> listed) {
        Scene scene = view.bareScene();
        scene.vocabulary().forEach(vocabulary::add);
        boolean known = ground.fits(scene, Integer.MAX_VALUE);
        if (!known) {
            ground = new Ground(scene, Integer.MAX_VALUE);
        }
        for (int row = 0; row < ground.size(); row++) {
            Place place = scene.places().get(row);
            if (!known || place != ground.place(row)) {
                ground.tell(place, places);
            }
        }
        var rows = new Rows(view, scene, question, ground, Integer.MAX_VALUE);
        rows.game(whole);
        rows.board(row -> pieces, row -> places);
        listed.forEach(move -> rows.move(game.kinds().describe(move), moves));
        pieces.rows(rows.pieceCount());
        places.rows(ground.size());
        moves.rows(listed.size());
    }

    private static Move any(View view, Seq<Move> listed, RandomGenerator random) {
        return listed.get(random.nextInt(listed.size()));
    }
}
