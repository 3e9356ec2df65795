package io.github.hasard.cli.python;

import io.github.hasard.data.Json;
import io.github.hasard.features.Features;
import io.github.hasard.features.Layout;
import io.github.hasard.features.Matrix;
import io.github.hasard.features.Observation;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.function.IntFunction;

/** The arrays of a batch. Each game has its own stretch of each, so threads that take different games never meet. */
final class SharedArrays {
    /** Room for a grid of each game. Only the rows that were in use are ever cleared. */
    private static final class Padded {
        private final FloatBuffer numbers;
        private final int rows;
        private final int width;
        private final float[] zeros;
        private final int[] used;

        Padded(ByteBuffer bytes, Layout table, int games) {
            numbers = bytes.asFloatBuffer();
            width = table.columns().size();
            rows = numbers.capacity() / games / width;
            zeros = new float[rows * width];
            used = new int[games];
        }

        void put(int game, Matrix grid, int first, int count) {
            int start = game * rows * width;
            grid.copy(first, count, numbers, start);
            if (used[game] > count) {
                numbers.put(start + count * width, zeros, 0, (used[game] - count) * width);
            }
            used[game] = count;
        }
    }

    /** What Python writes: each game's action, and the seed of one that is to start. */
    final IntBuffer actions;

    final LongBuffer seeds;

    /** The index of the seat that was shown, and whether the game has ended. */
    final IntBuffer seat;

    final ByteBuffer over;

    /** How many moves are on later pages. */
    final IntBuffer later;

    /** For each game and seat: 1, 0 or -1 at the end, and the game's estimate from 0 to 1. */
    final FloatBuffer outcome;

    final FloatBuffer evaluation;

    private final Padded game;
    private final Padded pieces;
    private final Padded places;
    private final Padded moves;
    private final ByteBuffer mask;
    private final int page;
    private final Json plan;

    /** @param block gives so many bytes of zeros */
    SharedArrays(Features features, int games, int seats, int page, IntFunction<ByteBuffer> block) {
        var memory = new Memory(games);
        Memory.Part gameAt = memory.add("game", "f4", features.game().columns().size());
        Memory.Part piecesAt =
                add(memory, "pieces", features.pieces(), features.pieces().rows());
        Memory.Part placesAt =
                add(memory, "places", features.places(), features.places().rows());
        Memory.Part movesAt = add(memory, "moves", features.moves(), page);
        Memory.Part maskAt = memory.add("action_mask", "i1", page);
        Memory.Part actionsAt = memory.add("actions", "i4");
        Memory.Part seedsAt = memory.add("seeds", "i8");
        Memory.Part seatAt = memory.add("seat", "i4");
        Memory.Part overAt = memory.add("over", "b1");
        Memory.Part laterAt = memory.add("more_moves", "i4");
        Memory.Part outcomeAt = memory.add("outcome", "f4", seats);
        Memory.Part evaluationAt = memory.add("evaluation", "f4", seats);
        ByteBuffer bytes = block.apply(memory.size());
        this.game = new Padded(gameAt.in(bytes), features.game(), games);
        this.pieces = new Padded(piecesAt.in(bytes), features.pieces(), games);
        this.places = new Padded(placesAt.in(bytes), features.places(), games);
        this.moves = new Padded(movesAt.in(bytes), features.moves(), games);
        this.mask = maskAt.in(bytes);
        this.actions = actionsAt.in(bytes).asIntBuffer();
        this.seeds = seedsAt.in(bytes).asLongBuffer();
        this.seat = seatAt.in(bytes).asIntBuffer();
        this.over = overAt.in(bytes);
        this.later = laterAt.in(bytes).asIntBuffer();
        this.outcome = outcomeAt.in(bytes).asFloatBuffer();
        this.evaluation = evaluationAt.in(bytes).asFloatBuffer();
        this.page = page;
        this.plan = memory.toJson();
    }

    /** Each array's type, offset and shape, by name. */
    Json plan() {
        return plan;
    }

    /** Writes one game's observation, with one page of its moves. */
    void put(int index, Observation seen, Page shown) {
        game.put(index, seen.game(), 0, 1);
        pieces.put(index, seen.pieces(), 0, seen.pieces().rows());
        places.put(index, seen.places(), 0, seen.places().rows());
        moves.put(index, seen.moves(), shown.first(), shown.moves());
        int legal = shown.actions();
        for (int action = 0; action < page; action++) {
            mask.put(index * page + action, (byte) (action < legal ? 1 : 0));
        }
    }

    private static Memory.Part add(Memory memory, String name, Layout table, int rows) {
        return memory.add(name, "f4", rows, table.columns().size());
    }
}
