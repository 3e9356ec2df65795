package io.github.hasard.effect;

import io.github.hasard.dice.Table;
import io.vavr.Tuple2;
import io.vavr.collection.Seq;

record Lookup<W>(Table<Effect<W>> table) implements Sequel<W> {
    @Override
    public Effect<W> after(int total) {
        return table.get(total).get();
    }

    @Override
    public String describe(String amount) {
        Seq<Tuple2<Integer, Effect<W>>> rows = table.rows();
        return rows.init()
                .map(row -> "on " + row._1 + " or less, " + row._2.describe())
                .append((rows.size() == 1 ? "" : "on more, ") + rows.last()._2.describe())
                .mkString("roll " + amount + " (", "; ", ")");
    }
}
