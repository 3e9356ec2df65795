package io.github.hasard.effect;

import io.vavr.Tuple2;
import io.vavr.collection.Seq;

record Table<W>(Seq<Tuple2<Integer, Effect<W>>> rows) implements Sequel<W> {
    @Override
    public Effect<W> after(int total) {
        return rows.find(row -> total <= row._1).getOrElse(rows.last())._2;
    }

    @Override
    public String describe(String amount) {
        return rows.init()
                .map(row -> "on " + row._1 + " or less, " + row._2.describe())
                .append((rows.size() == 1 ? "" : "on more, ") + rows.last()._2.describe())
                .mkString("roll " + amount + " (", "; ", ")");
    }
}
