package io.github.hasard.joan.internal.world;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import org.jspecify.annotations.Nullable;

/** Gathers the moves of one decision, in order. */
public final class Menu<M extends Move> {
    static final Seq<Move> ONLY_PASS = Array.of(PASS);
    private static final int USUAL_MOST = 24;

    /** Made with the first move, since many menus stay empty. */
    private @Nullable ArrayList<M> moves;

    public void add(M move) {
        if (moves == null) {
            moves = new ArrayList<>(USUAL_MOST);
        }
        moves.add(move);
    }

    public boolean isEmpty() {
        return moves == null;
    }

    public Seq<M> list() {
        return moves == null ? Array.empty() : Array.ofAll(moves);
    }

    /** A menu's moves, and last the choice to make none of them. */
    public static Seq<Move> orPass(Menu<Move> menu) {
        if (menu.isEmpty()) {
            return ONLY_PASS;
        }
        menu.add(PASS);
        return menu.list();
    }
}
