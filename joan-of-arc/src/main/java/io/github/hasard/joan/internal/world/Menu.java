package io.github.hasard.joan.internal.world;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.Arrays;

/** Gathers the moves of one decision, in order. */
public final class Menu<M extends Move> {
    static final Seq<Move> ONLY_PASS = Array.of(PASS);
    private static final Object[] NONE = {};
    private static final int USUAL_MOST = 16;

    /** Made with the first move, since many menus stay empty. */
    private Object[] moves = NONE;

    private int count;

    public void add(M move) {
        if (count == moves.length) {
            moves = count == 0 ? new Object[USUAL_MOST] : Arrays.copyOf(moves, 3 * count);
        }
        moves[count++] = move;
    }

    /** Adds a move, unless an equal one is there. */
    public void addOnce(M move) {
        for (int i = 0; i < count; i++) {
            if (move.equals(moves[i])) {
                return;
            }
        }
        add(move);
    }

    public boolean isEmpty() {
        return count == 0;
    }

    @SuppressWarnings("unchecked") // Only add() writes to the array, and Vavr keeps it as one of objects.
    public Array<M> list() {
        return count == 0 ? Array.empty() : (Array<M>) (Array<?>) Array.of(Arrays.copyOf(moves, count));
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
