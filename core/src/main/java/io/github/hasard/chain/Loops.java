package io.github.hasard.chain;

import static java.util.Objects.requireNonNull;

import io.github.hasard.chain.Vertices.Vertex;
import io.github.hasard.dice.Fraction;
import io.github.hasard.whole.Whole;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Solves a chain that has loops, by taking out one state after another. */
final class Loops {
    private static final class Stop {
        final int order;
        final Map<Stop, Fraction> exits = new LinkedHashMap<>(2);
        final List<Stop> entrances = new ArrayList<>(1);
        Fraction mass = Fraction.ZERO;

        Stop(int order) {
            this.order = order;
        }

        void link(Stop to, Fraction probability) {
            if (!exits.containsKey(to)) {
                to.entrances.add(this);
            }
            exits.merge(to, probability, Fraction::plus);
        }
    }

    private Loops() {}

    /** The first vertex is the start. */
    static <S> Shares<S> ends(Vertices<S> vertices) {
        var stops = new IdentityHashMap<Vertex<S>, Stop>();
        List<Stop> inOrder = IntStream.range(0, vertices.size())
                .mapToObj(i -> stops.computeIfAbsent(vertices.get(i), fresh -> new Stop(stops.size())))
                .toList();
        inOrder.get(0).mass = Fraction.ONE;
        for (Stop stop : inOrder) {
            Shares<Vertex<S>> exits = vertices.get(stop.order).exits;
            for (int i = 0; exits != null && i < exits.size(); i++) {
                stop.link(requireNonNull(stops.get(exits.get(i))), Fraction.of(exits.weights[i], exits.total));
            }
        }
        List<Stop> ends = inOrder.stream().filter(stop -> stop.exits.isEmpty()).toList();
        inOrder.stream().filter(stop -> !stop.exits.isEmpty()).forEachOrdered(Loops::bypass);
        return Shares.of(
                ends.stream().map(end -> vertices.get(end.order).state).toList(),
                ends.stream().map(end -> end.mass).toList(),
                ends.stream().map(end -> end.mass.denominator()).reduce(BigInteger.ONE, Whole::lcm));
    }

    /** Passes a state's mass on, and reroutes whatever may yet flow into it. */
    private static void bypass(Stop stop) {
        Fraction loop = stop.exits.remove(stop);
        if (loop != null) {
            if (stop.exits.isEmpty()) {
                throw new IllegalArgumentException("The policy goes round in a circle, and never resolves the move.");
            }
            stop.exits.replaceAll((to, probability) -> probability.dividedBy(Fraction.ONE.minus(loop)));
        }
        stop.exits.forEach((to, probability) -> to.mass = to.mass.plus(stop.mass.times(probability)));
        for (Stop from : stop.entrances) {
            Fraction into = from.order > stop.order ? from.exits.remove(stop) : null;
            if (into != null) {
                stop.exits.forEach((to, probability) -> from.link(to, into.times(probability)));
            }
        }
    }
}
