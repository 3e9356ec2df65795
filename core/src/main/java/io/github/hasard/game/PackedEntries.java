package io.github.hasard.game;

import io.github.hasard.data.Node;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** A compact record's entries: one a line, in gzip, in Base64. */
final class PackedEntries {
    static final String KEY = "packed";

    private static final int MOST_BYTES = 8 << 20;

    private PackedEntries() {}

    static String pack(Seq<String> entries) {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(entries.mkString("\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** At most so many entries; none, with a problem, if they are spoilt. */
    static Seq<String> unpack(Node packed, int most) {
        byte[] bytes;
        try (var in = new GZIPInputStream(
                new ByteArrayInputStream(Base64.getMimeDecoder().decode(packed.text())))) {
            bytes = in.readNBytes(MOST_BYTES + 1);
        } catch (IOException | IllegalArgumentException spoilt) {
            packed.problem("The packed moves are damaged or cut short.");
            return Array.empty();
        }
        packed.require(bytes.length <= MOST_BYTES, "Unpacked, the moves are larger than the limit of 8 MB.");
        return Array.ofAll(new String(bytes, StandardCharsets.UTF_8).lines().limit(most));
    }
}
