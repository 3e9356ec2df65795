package io.github.hasard.dice;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Says which side each die lands on. A roll is sampled, cast, read and spelt out by running it on one of these. */
@FunctionalInterface
interface Source {
    int pick(Sides<?> sides);

    /** An unbiased number below the bound, from {@code nextLong()} alone, so that it is the same on every JDK. */
    static int below(int bound, RandomGenerator random) {
        while (true) {
            long bits = random.nextLong() >>> 1;
            long side = bits % bound;
            // Bits from the last, incomplete block of the range would favour the low sides.
            if (bits - side <= Long.MAX_VALUE - (bound - 1)) {
                return (int) side;
            }
        }
    }

    /** Remembers the sides that were picked. */
    abstract class Recording implements Source {
        private int[] picked = new int[4];
        private int length;

        final int remember(int side) {
            if (length == picked.length) {
                picked = Arrays.copyOf(picked, length * 3);
            }
            picked[length++] = side;
            return side;
        }

        final Trace trace() {
            return Trace.of(picked, length);
        }
    }

    /** Throws the dice. */
    final class Casting extends Recording {
        private final RandomGenerator random;

        Casting(RandomGenerator random) {
            this.random = random;
        }

        @Override
        public int pick(Sides<?> sides) {
            return remember(below(sides.size(), random));
        }
    }

    /** Goes through a trace again, to collect the labels. */
    final class Replaying implements Source {
        private final List<Integer> picked = new ArrayList<>();
        private final List<String> labels = new ArrayList<>();

        Replaying(Trace trace) {
            trace.writeTo(picked::add);
        }

        @Override
        public int pick(Sides<?> sides) {
            int side = picked.get(labels.size());
            labels.add(sides.face(side).label());
            return side;
        }

        Seq<String> labels() {
            return Array.ofAll(labels);
        }
    }
}
