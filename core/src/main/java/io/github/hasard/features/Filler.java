package io.github.hasard.features;

/** Fills a grid, a row at a time. */
final class Filler implements Cells {
    private final Table table;
    private final int width;
    private final float[] numbers;
    private int start;

    Filler(Table table, int rows) {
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
    Grid grid() {
        return new Grid(table, numbers);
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
    public boolean hearsZeros() {
        return false;
    }

    @Override
    public void word(Family family, String key, String word) {
        int column = table.column(family, key);
        int code = column < 0 ? -1 : table.code(column, word);
        if (code < 0) {
            unknown(1);
        }
        if (column >= 0) {
            numbers[start + column] = code < 0 ? Table.OTHER_WORD : code;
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
