package io.github.hasard.dice;

/** The total of the kept ones among several throws of one die, whose values lie close together. */
final class Total extends Roll<Integer> {
    private final Roll<Integer> die;
    private final int thrown;
    private final Keep keep;

    Total(Roll<Integer> die, int thrown, Keep keep) {
        this.die = die;
        this.thrown = thrown;
        this.keep = keep;
    }

    @Override
    Integer resolve(Source source) {
        int[] values = new int[thrown];
        for (int d = 0; d < thrown; d++) {
            values[d] = die.resolve(source);
        }
        return keep.total(values);
    }

    @Override
    public Distribution<Integer> distribution() {
        return totals(die.distribution());
    }

    private Distribution<Integer> totals(Distribution<Integer> one) {
        if (keep.count() == 0) {
            return Distribution.certain(0);
        }
        Row row = Row.of(one);
        Counting.checkListing((row.length() - 1L) * keep.count() + 1, 1);
        Row totals;
        if (keep.count() == thrown) {
            totals = row.power(thrown);
        } else if (keep.highest()) {
            totals = row.highest(thrown, keep.count());
        } else {
            totals = row.reversed().highest(thrown, keep.count()).reversed();
        }
        return totals.from((long) one.outcomeAt(0) * keep.count());
    }

    @Override
    Distribution<Traced<Integer>> traced() {
        Distribution<Traced<Integer>> one = die.traced();
        Witness witness = new Witness(one, thrown, keep);
        return totals(one.relabel(Traced::result))
                .relabel(total -> new Traced<>(total, out -> witness.write(total, out)));
    }

    @Override
    public boolean isCertain() {
        return thrown == 0;
    }

    @Override
    public String toString() {
        return thrown + " x " + die + keep.describe(thrown);
    }
}
