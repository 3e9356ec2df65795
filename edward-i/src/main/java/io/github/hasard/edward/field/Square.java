package io.github.hasard.edward.field;

import io.github.hasard.data.Json;

/** A square of the field, written {@code 9,3}. Columns run east from 1, and rows north from Edward's baseline, row 1. */
public record Square(int column, int row) implements Json.Writable {
    /** How many steps along rows and columns lead to another square. */
    public int distanceTo(Square other) {
        return Math.abs(column - other.column) + Math.abs(row - other.row);
    }

    @Override
    public Json toJson() {
        return Json.of(toString());
    }

    @Override
    public String toString() {
        return column + "," + row;
    }
}
