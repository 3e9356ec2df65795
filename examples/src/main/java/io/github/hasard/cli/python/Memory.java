package io.github.hasard.cli.python;

import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/** Lays out arrays one after another in a block of memory, which Python reads as NumPy arrays with no copy. */
final class Memory {
    private static final int CACHE_LINE = 64;

    /** An array, whose first dimension is the game. */
    record Part(String name, String dtype, int offset, int bytes, Seq<Integer> shape) {
        ByteBuffer in(ByteBuffer block) {
            return block.slice(offset, bytes).order(ByteOrder.nativeOrder());
        }
    }

    private final int games;
    private final List<Part> parts = new ArrayList<>();
    private int size;

    Memory(int games) {
        this.games = games;
    }

    /**
     * Makes room for one more array.
     *
     * @param dtype NumPy's code, which ends in the bytes that one number takes: {@code f4}
     * @param shape for one game
     */
    Part add(String name, String dtype, int... shape) {
        Seq<Integer> whole = Array.ofAll(shape).prepend(games);
        long bytes = whole.foldLeft(Long.parseLong(dtype.substring(1)), (product, length) -> product * length);
        long end = (size + bytes + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
        if (end > Integer.MAX_VALUE) {
            throw new IllegalArgumentException(
                    "The arrays of " + games + " games would take more than 2 GB. Ask for fewer games.");
        }
        var part = new Part(name, dtype, size, (int) bytes, whole);
        parts.add(part);
        size = (int) end;
        return part;
    }

    int size() {
        return size;
    }

    Json toJson() {
        return Json.of(Array.ofAll(parts)
                .toLinkedMap(
                        Part::name,
                        part -> Json.object()
                                .with("dtype", part.dtype())
                                .with("offset", part.offset())
                                .with("shape", part.shape())));
    }

    /** Maps an empty file that the caller has made. It is written out first, so that a full disk is found out now. */
    static ByteBuffer share(Path file, int size) {
        try (var channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            if (channel.size() > 0) {
                throw new IllegalArgumentException(file + " is not empty.");
            }
            ByteBuffer zeros = ByteBuffer.allocate(1 << 16);
            for (long written = 0; written < size; ) {
                written += channel.write(zeros.clear());
            }
            return channel.map(FileChannel.MapMode.READ_WRITE, 0, size);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "The arrays cannot be shared through " + file + ": " + e.getMessage(), e);
        }
    }
}
