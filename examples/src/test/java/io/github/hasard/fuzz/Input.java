package io.github.hasard.fuzz;

import io.vavr.collection.Seq;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The fuzzer's bytes, read as choices. Past their end every choice is the first. */
final class Input {
    private final byte[] bytes;
    private int at;

    Input(byte[] bytes) {
        this.bytes = bytes;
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
        return hasMore() ? bytes[at++] & 0xFF : 0;
    }
}
