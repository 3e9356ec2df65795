package io.github.hasard.game;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** SHA-256 in counter mode: without the key, no draw tells anything of another. */
final class HashStream extends Draws {
    private final String key;
    private long counter;
    private ByteBuffer unused = ByteBuffer.allocate(0);

    HashStream(String key) {
        this.key = key;
    }

    /** The hash of a key, a space and a number. */
    static byte[] block(String key, long number) {
        try {
            return MessageDigest.getInstance("SHA-256").digest((key + " " + number).getBytes(StandardCharsets.UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform has SHA-256.", e);
        }
    }

    @Override
    public long nextLong() {
        if (!unused.hasRemaining()) {
            unused = ByteBuffer.wrap(block(key, counter++));
        }
        return unused.getLong();
    }
}
