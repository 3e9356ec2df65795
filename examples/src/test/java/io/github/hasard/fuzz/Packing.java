package io.github.hasard.fuzz;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.GZIPOutputStream;

/** Packs a compact record's entries, with damage to one of the three layers: the lines, the gzip or the Base64. */
final class Packing {
    private Packing() {}

    static String spoilt(Seq<String> entries, Input input) {
        String lines = entries.mkString("\n");
        return switch (input.below(4)) {
            case 0 -> base64(damaged(gzip(lines), input));
            case 1 -> new String(damaged(Base64.getEncoder().encode(gzip(lines)), input), StandardCharsets.ISO_8859_1);
            default ->
                base64(gzip(
                        Edits.spoil(lines, Array.of(lines.split("[ \n]", -1)).append("\n"), input)));
        };
    }

    /** Cut short, or with one byte changed. */
    private static byte[] damaged(byte[] bytes, Input input) {
        int at = input.below(bytes.length);
        if (input.below(2) == 0) {
            return Arrays.copyOf(bytes, at);
        }
        bytes[at] = (byte) input.below(256);
        return bytes;
    }

    private static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static byte[] gzip(String text) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
