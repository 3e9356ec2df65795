package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The rolls that are made of other rolls. */
final class Rolls {
    static final String NO_DICE = "no dice";

    private Rolls() {}

    static final class Always<T> extends Roll<T> {
        private final T result;

        Always(T result) {
            this.result = result;
        }

        @Override
        T resolve(Source source) {
            return result;
        }

        @Override
        Distribution<Traced<T>> traced() {
            return Distribution.certain(new Traced<>(result, Trace.NONE));
        }

        @Override
        public boolean isCertain() {
            return true;
        }

        @Override
        public String toString() {
            return NO_DICE;
        }
    }

    static final class Named<T> extends Roll<T> {
        private final Roll<T> roll;
        private final String name;

        Named(Roll<T> roll, String name) {
            this.roll = roll;
            this.name = name;
        }

        @Override
        T resolve(Source source) {
            return roll.resolve(source);
        }

        @Override
        public Distribution<T> distribution() {
            return roll.distribution();
        }

        @Override
        Distribution<Traced<T>> traced() {
            return roll.traced();
        }

        @Override
        public boolean isCertain() {
            return roll.isCertain();
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static final class Mapped<A, T> extends Roll<T> {
        private final Roll<A> roll;
        private final Function<? super A, ? extends T> function;

        Mapped(Roll<A> roll, Function<? super A, ? extends T> function) {
            this.roll = roll;
            this.function = function;
        }

        @Override
        T resolve(Source source) {
            return function.apply(roll.resolve(source));
        }

        @Override
        public Distribution<T> distribution() {
            return roll.distribution().map(function);
        }

        @Override
        Distribution<Traced<T>> traced() {
            return roll.traced().map(way -> way.<T>with(function.apply(way.result())));
        }

        @Override
        public boolean isCertain() {
            return roll.isCertain();
        }

        @Override
        public String toString() {
            return roll.toString();
        }
    }

    static final class Chained<A, T> extends Roll<T> {
        private final Roll<A> first;
        private final Function<? super A, ? extends Roll<? extends T>> next;

        Chained(Roll<A> first, Function<? super A, ? extends Roll<? extends T>> next) {
            this.first = first;
            this.next = next;
        }

        @Override
        T resolve(Source source) {
            return next.apply(first.resolve(source)).resolve(source);
        }

        @Override
        public Distribution<T> distribution() {
            return first.distribution().flatMap(result -> next.apply(result).distribution());
        }

        @Override
        Distribution<Traced<T>> traced() {
            return first.traced().flatMap(way -> after(way, next.apply(way.result())));
        }

        private <U extends T> Distribution<Traced<T>> after(Traced<A> way, Roll<U> second) {
            return second.traced().relabel(end -> way.<T>then(end, end.result()));
        }

        @Override
        public boolean isCertain() {
            return first.isCertain() && onlyNext().isCertain();
        }

        @Override
        public String toString() {
            return first.isCertain() ? onlyNext().toString() : first + ", then any dice it calls for";
        }

        private Roll<? extends T> onlyNext() {
            return next.apply(first.resolve(sides -> 0));
        }
    }

    static final class Zipped<A, B, T> extends Roll<T> {
        private final Roll<A> first;
        private final Roll<B> second;
        private final BiFunction<? super A, ? super B, ? extends T> combine;

        Zipped(Roll<A> first, Roll<B> second, BiFunction<? super A, ? super B, ? extends T> combine) {
            this.first = first;
            this.second = second;
            this.combine = combine;
        }

        @Override
        T resolve(Source source) {
            return combine.apply(first.resolve(source), second.resolve(source));
        }

        @Override
        public Distribution<T> distribution() {
            return first.distribution().zip(second.distribution(), combine);
        }

        @Override
        Distribution<Traced<T>> traced() {
            return first.traced().zip(second.traced(), (a, b) -> a.<T>then(b, combine.apply(a.result(), b.result())));
        }

        @Override
        public boolean isCertain() {
            return first.isCertain() && second.isCertain();
        }

        @Override
        public String toString() {
            return inTurn(List.of(first, second));
        }
    }

    static final class InTurn<T> extends Roll<Seq<T>> {
        private final List<Roll<? extends T>> rolls;

        InTurn(List<Roll<? extends T>> rolls) {
            this.rolls = rolls;
        }

        @Override
        Seq<T> resolve(Source source) {
            List<T> results = new ArrayList<>(rolls.size());
            for (Roll<? extends T> roll : rolls) {
                results.add(roll.resolve(source));
            }
            return Array.ofAll(results);
        }

        @Override
        Distribution<Traced<Seq<T>>> traced() {
            List<Roll<Seq<T>>> singles = new ArrayList<>();
            for (Roll<? extends T> roll : rolls) {
                singles.add(roll.map(result -> Array.<T>of(result)));
            }
            return joined(singles, Array.empty(), Seq::appendAll).traced();
        }

        @Override
        public boolean isCertain() {
            return rolls.stream().allMatch(Roll::isCertain);
        }

        @Override
        public String toString() {
            return inTurn(rolls);
        }
    }

    /** The rolls in turn, combined by an associative function in a tree too shallow to overflow the stack. */
    static <T> Roll<T> joined(List<Roll<T>> rolls, T none, BiFunction<T, T, T> combine) {
        if (rolls.size() <= 1) {
            return rolls.isEmpty() ? Roll.always(none) : rolls.get(0);
        }
        int half = rolls.size() / 2;
        return joined(rolls.subList(0, half), none, combine)
                .zip(joined(rolls.subList(half, rolls.size()), none, combine), combine);
    }

    private static String inTurn(List<? extends Roll<?>> rolls) {
        StringJoiner text = new StringJoiner(", then ").setEmptyValue(NO_DICE);
        for (Roll<?> roll : rolls) {
            if (!roll.isCertain()) {
                text.add(roll.toString());
            }
        }
        return text.toString();
    }
}
