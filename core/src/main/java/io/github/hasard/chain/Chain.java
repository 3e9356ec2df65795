package io.github.hasard.chain;

import io.github.hasard.chain.Vertices.Vertex;
import io.github.hasard.whole.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Markov chain, explored breadth first, and the exact odds of where it stops. */
public final class Chain {
    /** So many certain steps are followed from the start with no watch for a loop. Many chains never fork. */
    private static final int STRAIGHT = 8;

    private Chain() {}

    /**
     * Where the chain stops, merging equal states on the way. It may loop, as a rerolled tie does.
     *
     * @param next what follows a state; null if it is an end
     * @param grown told of each state that is kept
     * @throws IllegalArgumentException if it can enter a loop that it never leaves
     */
    public static <S> Shares<S> ends(S start, Function<S, @Nullable Shares<S>> next, Runnable grown) {
        S first = start;
        Shares<S> exits = next.apply(first);
        for (int i = 0; i < STRAIGHT && exits != null && exits.size() == 1; i++) {
            first = exits.get(0);
            exits = next.apply(first);
        }
        if (exits == null) {
            grown.run();
            return Shares.certain(first);
        }
        var vertices = new Vertices<S>(grown);
        vertices.enter(first).entrances = 0;
        Function<S, Vertex<S>> enter = vertices::enter;
        for (int i = 0; i < vertices.size(); i++) {
            Vertex<S> vertex = vertices.get(i);
            exits = i == 0 ? exits : next.apply(vertex.state);
            vertex.exits = exits == null ? null : exits.map(enter);
        }
        Vertex<S>[] inOrder = inOrder(vertices);
        return inOrder.length == vertices.size() ? pour(inOrder) : Loops.ends(vertices);
    }

    /** Each vertex after all that lead to it. Those in a loop, or past one, are left out. */
    private static <S> Vertex<S>[] inOrder(Vertices<S> vertices) {
        Vertex<S>[] order = Vertices.array(vertices.size());
        int count = 0;
        if (vertices.get(0).entrances == 0) {
            order[count++] = vertices.get(0);
        }
        for (int i = 0; i < count; i++) {
            Shares<Vertex<S>> exits = order[i].exits;
            for (int j = 0; exits != null && j < exits.size(); j++) {
                Vertex<S> to = exits.get(j);
                to.level = Math.max(to.level, order[i].level + (exits.size() > 1 ? 1 : 0));
                if (--to.entrances == 0) {
                    order[count++] = to;
                }
            }
        }
        return count == order.length ? order : Arrays.copyOf(order, count);
    }

    /** Starts with a mass that every fork divides exactly, so that no fraction is reduced on the way. */
    private static <S> Shares<S> pour(Vertex<S>[] inOrder) {
        BigInteger whole = divisibleAtEveryFork(inOrder);
        inOrder[0].mass = whole;
        var ends = new ArrayList<S>();
        var masses = new ArrayList<BigInteger>();
        BigInteger common = whole;
        for (Vertex<S> vertex : inOrder) {
            Shares<Vertex<S>> exits = vertex.exits;
            if (exits == null) {
                ends.add(vertex.state);
                masses.add(vertex.mass);
                common = Whole.gcd(common, vertex.mass);
            } else if (exits.size() == 1) {
                exits.get(0).mass = exits.get(0).mass.add(vertex.mass);
            } else {
                BigInteger part = Whole.quotient(vertex.mass, exits.total);
                for (int j = 0; j < exits.size(); j++) {
                    exits.get(j).mass = exits.get(j).mass.add(part.multiply(exits.weights[j]));
                }
            }
        }
        var weights = new BigInteger[masses.size()];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = Whole.quotient(masses.get(i), common);
        }
        return new Shares<>(ends.toArray(), weights, Whole.quotient(whole, common));
    }

    /** A way through has at most one fork of each level, so the levels' common multiples are enough. */
    private static <S> BigInteger divisibleAtEveryFork(Vertex<S>[] inOrder) {
        var multiples = new ArrayList<BigInteger>();
        for (Vertex<S> vertex : inOrder) {
            Shares<Vertex<S>> exits = vertex.exits;
            if (exits != null && exits.size() > 1) {
                while (multiples.size() <= vertex.level) {
                    multiples.add(exits.total);
                }
                multiples.set(vertex.level, Whole.lcm(multiples.get(vertex.level), exits.total));
            }
        }
        BigInteger product = BigInteger.ONE;
        for (BigInteger multiple : multiples) {
            product = product.multiply(multiple);
        }
        return product;
    }
}
