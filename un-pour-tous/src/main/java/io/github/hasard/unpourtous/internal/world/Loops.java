package io.github.hasard.unpourtous.internal.world;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Tests over short sequences, as plain loops. Vavr's own go through an iterator that all its collections share, which
 * the compiler cannot see through.
 */
public final class Loops {
    private Loops() {}

    public static <T> boolean any(Seq<T> items, Predicate<? super T> test) {
        for (int i = 0; i < items.length(); i++) {
            if (test.test(items.get(i))) {
                return true;
            }
        }
        return false;
    }

    public static <T> int count(Seq<T> items, Predicate<? super T> test) {
        int count = 0;
        for (int i = 0; i < items.length(); i++) {
            count += test.test(items.get(i)) ? 1 : 0;
        }
        return count;
    }

    public static <T> boolean has(Seq<T> items, T item) {
        for (int i = 0; i < items.length(); i++) {
            if (item.equals(items.get(i))) {
                return true;
            }
        }
        return false;
    }

    public static <T> boolean same(Seq<T> one, Seq<T> other) {
        int length = one.length();
        if (length != other.length()) {
            return false;
        }
        for (int i = 0; i < length; i++) {
            if (!Objects.equals(one.get(i), other.get(i))) {
                return false;
            }
        }
        return true;
    }

    public static int hash(Seq<?> items) {
        int hash = 1;
        for (int i = 0; i < items.length(); i++) {
            hash = 131 * hash + items.get(i).hashCode();
        }
        return hash;
    }

    /** Whether any of what a field's index gives passes a test. */
    public static <T> boolean anyOf(Iterable<T> items, Predicate<? super T> test) {
        for (T item : items) {
            if (test.test(item)) {
                return true;
            }
        }
        return false;
    }

    /** Those that pass a test, of what a field's index gives. */
    public static <T> Array<T> those(Iterable<T> items, Predicate<? super T> test) {
        var found = new ArrayList<T>();
        for (T item : items) {
            if (test.test(item)) {
                found.add(item);
            }
        }
        return found.isEmpty() ? Array.empty() : Array.ofAll(found);
    }
}
