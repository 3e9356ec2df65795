package io.github.hasard.bot;

import io.github.hasard.game.Move;
import io.vavr.collection.Seq;
import java.util.HashMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A node of the search tree: all the imagined states that a line of moves leads to, whatever the dice and the secrets.
 * Its value is for the side that chose the move into it.
 */
final class Branch {
    /** In standard deviations of the node's values, so that it suits results and gentle evaluations alike. */
    private static final double EXPLORATION = 1;

    /** A node that has n moves tries another after n squared times this many visits, if a policy advises it. */
    private static final int PATIENCE = 24;

    /** Only ever looked up, so its order is never seen. */
    private final HashMap<Move, Branch> children = new HashMap<>(2);

    private int visits;
    /** How often its move was legal when its parent was visited: not always, as the imagined states differ. */
    private int offered;

    private double sum;
    private double squares;

    boolean isNew() {
        return visits == 0;
    }

    void record(double value) {
        visits++;
        sum += value;
        squares += value * value;
    }

    @Nullable
    Branch known(Move move) {
        return children.get(move);
    }

    /** The child for the move that was played, which is made if it is new. */
    Branch follow(Seq<Move> moves, Move move) {
        Branch followed = children.computeIfAbsent(move, unseen -> new Branch());
        if (children.size() == 1) {
            followed.offered++;
            return followed;
        }
        for (Move legal : including(moves, move)) {
            Branch child = children.get(legal);
            if (child != null) {
                child.offered++;
            }
        }
        return followed;
    }

    /**
     * The move to follow: the usual one while the node is young, and then by upper confidence bounds.
     *
     * @param advised whether the usual move is a policy's, and not a random one
     */
    Move select(Seq<Move> moves, Move usual, boolean advised, RandomGenerator random) {
        long patience = advised ? PATIENCE : 1;
        if (visits < patience || (advised && !children.containsKey(usual))) {
            return usual;
        }
        // One more visit with a wide spread keeps a node that has seen one value from never exploring.
        double spread = Math.sqrt((Math.max(0, squares - sum * sum / visits) + 0.25) / (visits + 1));
        Move best = usual;
        double highest = Double.NEGATIVE_INFINITY;
        Move untried = usual;
        int known = 0;
        int unknown = 0;
        for (Move move : including(moves, usual)) {
            Branch child = children.get(move);
            if (child == null) {
                untried = random.nextInt(++unknown) == 0 ? move : untried;
            } else {
                known++;
                double bound = child.sum / child.visits
                        + EXPLORATION * spread * Math.sqrt(StrictMath.log(child.offered + 1) / child.visits);
                best = bound > highest ? move : best;
                highest = Math.max(highest, bound);
            }
        }
        return unknown > 0 && visits >= patience * known * known ? untried : best;
    }

    /** A policy may play a move that an open-ended decision does not list. */
    private static Seq<Move> including(Seq<Move> listed, Move move) {
        return listed.indexOf(move) < 0 ? listed.append(move) : listed;
    }
}
