package io.github.hasard.dice;

import java.math.BigInteger;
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

    /** Sorts the outcomes, and their weights with them, if they are all comparable numbers of one type. */
    static <T> void sortIfNumbers(List<T> outcomes, BigInteger[] weights) {
        Object first = key(outcomes.get(0));
        if (!(first instanceof Fraction || (first instanceof Number && first instanceof Comparable<?>))) {
            return;
        }
        boolean sorted = true;
        for (int i = 1; i < weights.length; i++) {
            Object next = key(outcomes.get(i));
            if (typeOf(next) != typeOf(first)) {
                return;
            }
            sorted = sorted && natural(key(outcomes.get(i - 1)), next) <= 0;
        }
        if (sorted) {
            return;
        }
        List<Map.Entry<T, BigInteger>> pairs = new ArrayList<>(weights.length);
        for (int i = 0; i < weights.length; i++) {
            pairs.add(Map.entry(outcomes.get(i), weights[i]));
        }
        pairs.sort((a, b) -> natural(key(a.getKey()), key(b.getKey())));
        for (int i = 0; i < weights.length; i++) {
            outcomes.set(i, pairs.get(i).getKey());
            weights[i] = pairs.get(i).getValue();
        }
    }

    private static Object key(Object outcome) {
        return outcome instanceof Traced<?> traced ? traced.result() : outcome;
    }

    private static Class<?> typeOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }
}
