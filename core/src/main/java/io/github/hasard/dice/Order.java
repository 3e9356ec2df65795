package io.github.hasard.dice;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The orders that do not depend on hashes or on history. */
final class Order {
    private Order() {}

    /** Natural order for comparable values of one type, the types' names across types, and otherwise a tie. */
    @SuppressWarnings("unchecked") // Both are of one type, which says that it is comparable.
    static int natural(Object a, Object b) {
        Class<?> type = typeOf(a);
        if (type != typeOf(b)) {
            return type.getName().compareTo(typeOf(b).getName());
        }
        return a instanceof Comparable<?> ? ((Comparable<Object>) a).compareTo(b) : 0;
    }

    /** Sorts the outcomes if they are all comparable numbers of one type, and gives the weights in their new order. */
    static <T> Weights sortIfNumbers(List<T> outcomes, Weights weights) {
        Object first = key(outcomes.get(0));
        if (!(first instanceof Fraction || (first instanceof Number && first instanceof Comparable<?>))) {
            return weights;
        }
        boolean sorted = true;
        for (int i = 1; i < weights.size(); i++) {
            Object next = key(outcomes.get(i));
            if (typeOf(next) != typeOf(first)) {
                return weights;
            }
            sorted = sorted && natural(key(outcomes.get(i - 1)), next) <= 0;
        }
        if (sorted) {
            return weights;
        }
        List<Map.Entry<T, Integer>> places = new ArrayList<>(weights.size());
        for (T outcome : outcomes) {
            places.add(Map.entry(outcome, places.size()));
        }
        places.sort((a, b) -> natural(key(a.getKey()), key(b.getKey())));
        Weights moved = new Weights(weights.size());
        for (int i = 0; i < weights.size(); i++) {
            outcomes.set(i, places.get(i).getKey());
            moved.add(i, weights, places.get(i).getValue());
        }
        return moved;
    }

    private static Object key(Object outcome) {
        return outcome instanceof Traced<?> traced ? traced.result() : outcome;
    }

    private static Class<?> typeOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }
}
