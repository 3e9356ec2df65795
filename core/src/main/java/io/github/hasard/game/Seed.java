package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Objects;
import java.util.random.RandomGenerator;

/**
 * The root of a family of independent random streams, which are the same on every JDK.
 *
 * <p>The seed {@link #of of a number} repeats a game: its streams are SplitMix64, which is fast but can be worked
 * backwards. Where a player might try that, use an {@link #unguessable} one, whose streams are SHA-256 in counter mode.
 *
 * @param value the number; 0 for an unguessable seed
 * @param key an unguessable seed's 256 bits, as 64 hexadecimal digits; otherwise empty
 */
public record Seed(long value, String key) implements Json.Writable {
    public Seed {
        // A mapper that reads back a seed of 0.1.0 finds no key.
        key = Objects.requireNonNullElse(key, "");
        if (!key.isEmpty() && (value != 0 || key.length() != 64 || !key.chars().allMatch(HexFormat::isHexDigit))) {
            throw new IllegalArgumentException("A seed is a whole number, or a key of 64 hexadecimal digits.");
        }
        key = key.toLowerCase(Locale.ROOT);
    }

    /** The seed of a number. */
    public Seed(long value) {
        this(value, "");
    }

    /** The seed of a number. Any will do, and near numbers give unrelated games. */
    public static Seed of(long value) {
        return new Seed(value);
    }

    /** A fresh seed from the system's secure source. No number of rolls or draws tells anything of the others. */
    public static Seed unguessable() {
        byte[] bits = new byte[32];
        new SecureRandom().nextBytes(bits);
        return keyed(bits);
    }

    /**
     * The seed whose {@link #text} this is.
     *
     * @throws IllegalArgumentException if it is neither a whole number nor a key
     */
    public static Seed parse(String text) {
        try {
            return text.length() == 64 ? new Seed(0, text) : of(Long.parseLong(text));
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "A seed is a whole number from " + Long.MIN_VALUE + " to " + Long.MAX_VALUE
                            + ", or a key of 64 hexadecimal digits, not " + Names.quote(text) + ".",
                    e);
        }
    }

    /** The number or the key, to store. Whoever reads it can foresee every roll. */
    public String text() {
        return key.isEmpty() ? Long.toString(value) : key;
    }

    /** The seed of one numbered branch, such as a game of a tournament. */
    public Seed branch(long number) {
        return key.isEmpty()
                ? new Seed(SplitMix.mix(SplitMix.mix(value + SplitMix.GAMMA) + number * SplitMix.GAMMA))
                : keyed(HashStream.block("branch " + key, number));
    }

    /** A fresh generator at the start of this seed's stream, for use by one thread. */
    public RandomGenerator generator() {
        return key.isEmpty() ? new SplitMix(value) : new HashStream("stream " + key);
    }

    /** The number alone: a key is left out, so that it cannot slip into a reply. */
    @Override
    public Json toJson() {
        return Json.object().with("value", value);
    }

    /** Leaves a key out, so that it cannot slip into a log. */
    @Override
    public String toString() {
        return key.isEmpty() ? "Seed[value=" + value + "]" : "Seed[unguessable]";
    }

    /** The seed of a seat's bot. It is a one-way hash of this one, so the bot's draws cannot be worked back to it. */
    Seed ofBot(Seat seat) {
        return of(
                ByteBuffer.wrap(HashStream.block("bot " + text(), seat.index())).getLong());
    }

    private static Seed keyed(byte[] bits) {
        return new Seed(0, HexFormat.of().formatHex(bits));
    }
}
