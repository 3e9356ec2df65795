package io.github.hasard.chain;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A Markov chain, explored breadth first, and the exact odds of where it stops. */
public final class Chain<S> {
    static final class Vertex<S> {
        final S state;

        @Nullable
        Shares<Vertex<S>> exits;

        int entrances;

        /** The most forks on any way here. */
        int level;

        BigInteger mass = BigInteger.ZERO;

        Vertex(S state) {
            this.state = state;
        }
    }

    private final Map<S, Vertex<S>> byState = new HashMap<>();
    private final List<Vertex<S>> vertices = new ArrayList<>();

    private final Runnable grown;

    private Chain(Runnable grown) {
        this.grown = grown;
    }

    /**
     * Where the chain stops, merging equal states on the way. It may loop, as a rerolled tie does.
     *
     * @param next what follows a state; null if it is an end
     * @param grown told of each state that is met for the first time
     * @throws IllegalArgumentException if it can enter a loop that it never leaves
     */
    public static <S> Shares<S> ends(S start, Function<S, @Nullable Shares<S>> next, Runnable grown) {
        var chain = new Chain<S>(grown);
        chain.enter(start).entrances = 0;
        Function<S, Vertex<S>> enter = chain::enter;
        for (int i = 0; i < chain.vertices.size(); i++) {
            Vertex<S> vertex = chain.vertices.get(i);
            Shares<S> exits = next.apply(vertex.state);
            vertex.exits = exits == null ? null : exits.map(enter);
        }
        List<Vertex<S>> inOrder = chain.inOrder();
        return inOrder.size() == chain.vertices.size() ? pour(inOrder) : Loops.ends(chain.vertices);
    }

    private Vertex<S> enter(S state) {
        var fresh = new Vertex<>(state);
        Vertex<S> vertex = byState.putIfAbsent(state, fresh);
        if (vertex == null) {
            vertex = fresh;
            vertices.add(fresh);
            grown.run();
        }
        vertex.entrances++;
        return vertex;
    }

    /** Each vertex after all that lead to it. Those in a loop, or past one, are left out. */
    private List<Vertex<S>> inOrder() {
        var order = new ArrayList<Vertex<S>>(vertices.size());
        if (vertices.get(0).entrances == 0) {
            order.add(vertices.get(0));
        }
        for (int i = 0; i < order.size(); i++) {
            Shares<Vertex<S>> exits = order.get(i).exits;
            for (int j = 0; exits != null && j < exits.size(); j++) {
                Vertex<S> to = exits.outcomes().get(j);
                to.level = Math.max(to.level, order.get(i).level + (exits.size() > 1 ? 1 : 0));
                if (--to.entrances == 0) {
                    order.add(to);
                }
            }
        }
        return order;
    }

    /** Starts with a mass that every fork divides exactly, so that no fraction is reduced on the way. */
    private static <S> Shares<S> pour(List<Vertex<S>> inOrder) {
        BigInteger whole = divisibleAtEveryFork(inOrder);
        inOrder.get(0).mass = whole;
        var ends = new ArrayList<S>();
        var masses = new ArrayList<BigInteger>();
        BigInteger common = whole;
        for (Vertex<S> vertex : inOrder) {
            Shares<Vertex<S>> exits = vertex.exits;
            if (exits == null) {
                ends.add(vertex.state);
                masses.add(vertex.mass);
                common = vertex.mass.mod(common).signum() == 0 ? common : common.gcd(vertex.mass);
                continue;
            }
            BigInteger part = exits.size() == 1 ? vertex.mass : vertex.mass.divide(exits.total());
            for (int j = 0; j < exits.size(); j++) {
                BigInteger weight = exits.weights().get(j);
                Vertex<S> to = exits.outcomes().get(j);
                to.mass =
                        to.mass.add(exits.size() == 1 || weight.equals(BigInteger.ONE) ? part : part.multiply(weight));
            }
        }
        BigInteger divisor = common;
        masses.replaceAll(mass -> mass.divide(divisor));
        return new Shares<>(ends, masses, whole.divide(divisor));
    }

    /** A way through has at most one fork of each level, so the levels' common multiples are enough. */
    private static <S> BigInteger divisibleAtEveryFork(List<Vertex<S>> inOrder) {
        var multiples = new ArrayList<BigInteger>();
        for (Vertex<S> vertex : inOrder) {
            Shares<Vertex<S>> exits = vertex.exits;
            if (exits != null && exits.size() > 1) {
                while (multiples.size() <= vertex.level) {
                    multiples.add(exits.total());
                }
                multiples.set(vertex.level, commonMultiple(multiples.get(vertex.level), exits.total()));
            }
        }
        return multiples.stream().reduce(BigInteger.ONE, BigInteger::multiply);
    }

    static BigInteger commonMultiple(BigInteger one, BigInteger other) {
        return one.equals(other) || one.mod(other).signum() == 0
                ? one
                : one.divide(one.gcd(other)).multiply(other);
    }
}
