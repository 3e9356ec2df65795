package io.github.hasard.features;

import io.github.hasard.scene.Figures;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Fills a matrix, a row at a time. */
final class Filler implements Cells {
    private final Layout table;
    private final int width;
    private final float[] numbers;
    private int start;

    /** The keys of the last figures, and their columns. */
    private Seq<String> figureKeys = Figures.NONE.keys();

    private int[] figureColumns = {};

    Filler(Layout table, int rows) {
        this.table = table;
        this.width = table.columns().size();
        this.numbers = new float[rows * width];
    }

    /** This filler, moved to a row. */
    Filler at(int row) {
        start = row * width;
        return this;
    }

    /** Takes one row from another filler of the same table. */
    void copy(int row, Filler other) {
        System.arraycopy(other.numbers, row * width, numbers, row * width, width);
    }

    /** What has been filled. The filler is not used afterwards. */
    Matrix matrix() {
        return new Matrix(table, numbers);
    }

    @Override
    public void add(Family family, String key, double amount) {
        if (amount != 0) {
            int column = table.column(family, key);
            if (column >= 0) {
                numbers[start + column] += (float) amount;
            } else if (family == Family.TAG) {
                rare(key);
            } else {
                unknown(1);
            }
        }
    }

    @Override
    public void add(Usual column, double amount) {
        numbers[start + table.column(column)] += (float) amount;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Pieces of one kind share their keys.
    public void figures(Figures figures) {
        if (figures.keys() != figureKeys) {
            figureKeys = figures.keys();
            figureColumns = table.columnsOfFigures(figureKeys);
        }
        for (int i = 0; i < figureColumns.length; i++) {
            int value = figures.value(i);
            if (value != 0 && figureColumns[i] >= 0) {
                numbers[start + figureColumns[i]] += (float) value;
            } else if (value != 0) {
                unknown(1);
            }
        }
        // Only the first so many have maxima.
        for (int i = 0; i < figureColumns.length; i++) {
            Option<Integer> most = figures.maximum(i);
            if (most.isEmpty()) {
                break;
            }
            add(Family.MOST, figureKeys.get(i), most.get());
        }
    }

    @Override
    public void word(Usual column, String word) {
        word(table.column(column), word);
    }

    @Override
    public void word(Family family, String key, String word) {
        word(table.column(family, key), word);
    }

    private void word(int column, String word) {
        int code = column < 0 ? -1 : table.code(column, word);
        if (code < 0) {
            unknown(1);
        }
        if (column >= 0) {
            numbers[start + column] = code < 0 ? Layout.OTHER_WORD : code;
        }
    }

    @Override
    public void unknown(int count) {
        numbers[start + width - 1] += (float) count;
    }

    private void rare(String tag) {
        for (String key : Census.RARE_TAGS) {
            int column = table.column(Family.LABEL, key);
            if (column >= 0 && numbers[start + column] == 0) {
                word(Family.LABEL, key, tag);
                return;
            }
        }
        unknown(1);
    }
}
