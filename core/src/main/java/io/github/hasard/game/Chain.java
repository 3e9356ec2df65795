package io.github.hasard.game;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.Tuple;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A Markov chain, explored breadth first, and the exact odds of where it stops. It may loop, as a rerolled tie does. */
final class Chain<S> {
    private static final class Vertex<S> {
        final S state;
        final int order;
        final Map<Vertex<S>, Fraction> exits = new LinkedHashMap<>(2);
        final List<Vertex<S>> entrances = new ArrayList<>(1);
        Fraction mass = Fraction.ZERO;

        Vertex(S state, int order) {
            this.state = state;
            this.order = order;
        }

        void link(Vertex<S> to, Fraction probability) {
            if (!exits.containsKey(to)) {
                to.entrances.add(this);
            }
            exits.merge(to, probability, Fraction::plus);
        }
    }

    private final Map<S, Vertex<S>> byState = new HashMap<>();
    private final List<Vertex<S>> vertices = new ArrayList<>();
    private int explored;

    Chain(S start) {
        vertex(start).mass = Fraction.ONE;
    }

    boolean hasUnexplored() {
        return explored < vertices.size();
    }

    /** The next state whose exits are to be {@link #link linked}. One that is given none is an end. */
    S explore() {
        return vertices.get(explored++).state;
    }

    void link(S next, Fraction probability) {
        vertices.get(explored - 1).link(vertex(next), probability);
    }

    Distribution<S> ends() {
        List<Vertex<S>> ends =
                vertices.stream().filter(vertex -> vertex.exits.isEmpty()).toList();
        for (Vertex<S> vertex : vertices) {
            if (!vertex.exits.isEmpty()) {
                bypass(vertex);
            }
        }
        return Distribution.weighted(
                ends.stream().map(end -> Tuple.of(end.state, end.mass)).toList());
    }

    /** Passes a state's mass on, and reroutes whatever may yet flow into it. */
    private void bypass(Vertex<S> vertex) {
        Fraction loop = vertex.exits.remove(vertex);
        if (loop != null) {
            if (vertex.exits.isEmpty()) {
                throw new IllegalArgumentException("The policy goes round in a circle, and never resolves the move.");
            }
            vertex.exits.replaceAll((to, probability) -> probability.dividedBy(Fraction.ONE.minus(loop)));
        }
        vertex.exits.forEach((to, probability) -> to.mass = to.mass.plus(vertex.mass.times(probability)));
        for (Vertex<S> from : vertex.entrances) {
            Fraction into = from.order > vertex.order ? from.exits.remove(vertex) : null;
            if (into != null) {
                vertex.exits.forEach((to, probability) -> from.link(to, into.times(probability)));
            }
        }
    }

    private Vertex<S> vertex(S state) {
        return byState.computeIfAbsent(state, fresh -> {
            var vertex = new Vertex<>(fresh, vertices.size());
            vertices.add(vertex);
            return vertex;
        });
    }
}
