package io.github.hasard.dice;

import java.util.function.IntConsumer;

/** The sides that a roll's dice landed on, in the order thrown. It is worked out only when someone asks. */
@FunctionalInterface
interface Trace {
    Trace NONE = sides -> {};

    void writeTo(IntConsumer sides);

    /** The first {@code length} of the sides, which must not change afterwards. */
    static Trace of(int[] sides, int length) {
        return out -> {
            for (int i = 0; i < length; i++) {
                out.accept(sides[i]);
            }
        };
    }

    default Trace then(Trace next) {
        return out -> {
            writeTo(out);
            next.writeTo(out);
        };
    }
}
