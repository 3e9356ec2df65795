package io.github.hasard.joan.internal.world;

import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.Iterator;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Vavr's operations as plain loops, for the short lists that every move touches. Its own go through an iterator that
 * all its collections share, which the compiler cannot see through, and take several times as long.
 */
public final class Lists {
    private Lists() {}

    /** For a for-loop. */
    public static <T> Iterable<T> each(List<T> list) {
        return () -> new Iterator<>() {
            private List<T> rest = list;

            @Override
            public boolean hasNext() {
                return !rest.isEmpty();
            }

            @Override
            public T next() {
                T head = rest.head();
                rest = rest.tail();
                return head;
            }
        };
    }

    public static <T> boolean has(Seq<T> items, T item) {
        if (items instanceof Array<T> array) {
            for (int i = 0; i < array.length(); i++) {
                if (item.equals(array.get(i))) {
                    return true;
                }
            }
            return false;
        }
        return items.indexOf(item) >= 0;
    }

    public static <T> boolean has(List<T> list, T item) {
        for (List<T> rest = list; !rest.isEmpty(); rest = rest.tail()) {
            if (item.equals(rest.head())) {
                return true;
            }
        }
        return false;
    }

    public static <T> int count(List<T> list, Predicate<? super T> test) {
        int count = 0;
        for (List<T> rest = list; !rest.isEmpty(); rest = rest.tail()) {
            count += test.test(rest.head()) ? 1 : 0;
        }
        return count;
    }

    public static <T> List<T> filter(List<T> list, Predicate<? super T> test) {
        List<T> kept = List.empty();
        for (List<T> rest = list; !rest.isEmpty(); rest = rest.tail()) {
            kept = test.test(rest.head()) ? kept.prepend(rest.head()) : kept;
        }
        return kept.length() == list.length() ? list : reverse(kept);
    }

    public static <T, U> List<U> map(List<T> list, Function<? super T, ? extends U> change) {
        List<U> changed = List.empty();
        for (List<T> rest = list; !rest.isEmpty(); rest = rest.tail()) {
            changed = changed.prepend(change.apply(rest.head()));
        }
        return reverse(changed);
    }

    public static <T> List<T> append(List<T> list, T item) {
        return reverseOnto(reverse(list), List.of(item));
    }

    /** Without the first that equals an item, if any does. */
    public static <T> List<T> remove(List<T> list, T item) {
        List<T> passed = List.empty();
        for (List<T> rest = list; !rest.isEmpty(); rest = rest.tail()) {
            if (item.equals(rest.head())) {
                return reverseOnto(passed, rest.tail());
            }
            passed = passed.prepend(rest.head());
        }
        return list;
    }

    @SuppressWarnings("ReferenceEquality") // A shared tail needs no comparing.
    public static <T> boolean equal(List<T> one, List<T> other) {
        if (one.length() != other.length()) {
            return false;
        }
        for (List<T> mine = one, theirs = other; mine != theirs; mine = mine.tail(), theirs = theirs.tail()) {
            if (!mine.head().equals(theirs.head())) {
                return false;
            }
        }
        return true;
    }

    public static <T> List<T> reverse(List<T> list) {
        return list.length() <= 1 ? list : reverseOnto(list, List.empty());
    }

    private static <T> List<T> reverseOnto(List<T> list, List<T> tail) {
        List<T> all = tail;
        for (List<T> rest = list; !rest.isEmpty(); rest = rest.tail()) {
            all = all.prepend(rest.head());
        }
        return all;
    }
}
