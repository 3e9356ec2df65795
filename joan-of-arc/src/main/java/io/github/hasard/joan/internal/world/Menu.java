package io.github.hasard.joan.internal.world;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;

/** Gathers the moves of one decision, in order. */
public final class Menu {

    private static final Seq<Move> ONLY_PASS = Array.of(PASS);
    private static final int USUAL_MOST = 24;

    private final ArrayList<Move> moves = new ArrayList<>(USUAL_MOST);

    public void add(Move move) {
        moves.add(move);
    }

    public boolean isEmpty() {
        return moves.isEmpty();
    }

    public Seq<Move> list() {
        return Array.ofAll(moves);
    }

    /** The moves, and last the choice to make none of them. */
    public Seq<Move> orPass() {
        if (moves.isEmpty()) {
            return ONLY_PASS;
        }
        moves.add(PASS);
        return list();
    }
}
