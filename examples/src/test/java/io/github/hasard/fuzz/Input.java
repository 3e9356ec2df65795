package io.github.hasard.fuzz;

import io.github.hasard.game.Seed;
import io.vavr.collection.Seq;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.random.RandomGenerator;

/** The fuzzer's bytes, read as choices. Past their end the choices are random, seeded by the bytes. */
final class Input {
    private final byte[] bytes;
    private final RandomGenerator beyond;
    private int at;

    Input(byte[] bytes) {
        this.bytes = bytes;
        this.beyond = Seed.of(Arrays.hashCode(bytes)).generator();
    }

    boolean hasMore() {
        return at < bytes.length;
    }

    int below(int bound) {
        return (bound > 256 ? next() << 8 | next() : next()) % bound;
    }

    <T> T oneOf(Seq<T> choices) {
        return choices.get(below(choices.size()));
    }

    byte[] bytes(int most) {
        int from = at;
        at += Math.min(most, bytes.length - at);
        return Arrays.copyOfRange(bytes, from, at);
    }

    String text(int most) {
        return new String(bytes(most), StandardCharsets.UTF_8);
    }

    private int next() {
        return hasMore() ? bytes[at++] & 0xFF : beyond.nextInt(256);
    }
}
