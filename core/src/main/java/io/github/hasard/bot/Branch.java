package io.github.hasard.bot;

import io.github.hasard.game.Move;
import io.vavr.collection.Seq;
import java.util.HashMap;
import java.util.random.RandomGenerator;

/**
 * A node of the search tree: all the imagined states that a line of moves leads to, whatever the dice and the secrets.
 * Its value is for the side that chose the move into it.
 */
final class Branch {
    private static final double EXPLORATION = 0.3;
    /** A node offers a new move, beside the usual one, only once it has had this many visits for each that it has. */
    private static final int VISITS_PER_NEW_MOVE = 24;

    /** Only ever looked up, so its order is never seen. */
    private final HashMap<Move, Branch> children = new HashMap<>(4);

    private int visits;
    /** How often its move was legal when its parent was visited: not always, as the imagined states differ. */
    private int offered;

    private double sum;

    boolean isNew() {
        return visits == 0;
    }

    void record(double value) {
        visits++;
        sum += value;
    }

    Branch child(Move move) {
        return children.computeIfAbsent(move, unseen -> new Branch());
    }

    /** The move to follow: the usual one while the node is young, and then by upper confidence bounds. */
    Move select(Seq<Move> moves, Move usual, RandomGenerator random) {
        Move best = usual;
        double highest = Double.NEGATIVE_INFINITY;
        int known = 0;
        for (Move move : moves) {
            Branch child = children.get(move);
            if (child != null && !child.isNew()) {
                known++;
                double bound = child.sum / child.visits
                        + EXPLORATION * Math.sqrt(StrictMath.log(++child.offered + 1) / child.visits);
                best = bound > highest ? move : best;
                highest = Math.max(highest, bound);
            }
        }
        if (child(usual).isNew() || visits < VISITS_PER_NEW_MOVE) {
            return usual;
        }
        return known < moves.size() && visits >= known * known * VISITS_PER_NEW_MOVE
                ? moves.get(random.nextInt(moves.size()))
                : best;
    }
}
