package io.github.hasard.features;

import io.github.hasard.data.Json;
import io.vavr.collection.Array;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One table of numbers: the rows of a {@link Layout} that are in use, filled in. It is immutable, and equal by its numbers. */
public final class Matrix implements Json.Mappable {
    private final Layout layout;
    private final int width;
    private final float[] numbers;

    Matrix(Layout layout, float[] numbers) {
        this.layout = layout;
        this.width = layout.columns().size();
        this.numbers = numbers;
    }

    /** Its columns. */
    public Layout layout() {
        return layout;
    }

    /** How many rows are in use. */
    public int rows() {
        return numbers.length / width;
    }

    /**
     * The number in a row, counted from 0, and a named column.
     *
     * @throws IllegalArgumentException if no column has that name
     */
    public float get(int row, String column) {
        return numbers[Objects.checkIndex(row, rows()) * width + layout.indexOf(column)];
    }

    /** The word that a number in a column of words stands for. */
    public String word(int row, String column) {
        return layout.columns().get(layout.indexOf(column)).words().get((int) get(row, column));
    }

    /** A copy, row by row, with rows of zeros up to the layout's. Moves beyond those make it longer: none is dropped. */
    public float[] toArray() {
        return Arrays.copyOf(numbers, Math.max(numbers.length, layout.rows() * width));
    }

    /** Writes some rows into a buffer from an index on, and leaves the buffer's position as it was. */
    public void copy(int firstRow, int rows, FloatBuffer into, int index) {
        into.put(index, numbers, firstRow * width, rows * width);
    }

    /** A list of numbers for each row in use. */
    @Override
    public Json toJson() {
        return Json.of(Array.tabulate(rows(), row -> Array.tabulate(width, at -> plain(numbers[row * width + at]))));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Matrix that && width == that.width && Arrays.equals(numbers, that.numbers);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(numbers);
    }

    @Override
    public String toString() {
        return toJson().toString();
    }

    private static Json plain(float number) {
        int whole = (int) number;
        return (float) whole == number ? Json.of(whole) : Json.of(number);
    }
}
