package io.github.hasard.tuning;

import io.github.hasard.data.Names;
import io.vavr.collection.Map;
import java.util.Locale;

/** Named numbers, in the order in which they were declared. */
public record Weights(Map<String, Double> byName) {
    public double get(String name) {
        return byName.get(name)
                .getOrElseThrow(() -> new IllegalArgumentException(Names.unknown("weight", name, byName.keySet())));
    }

    @Override
    public String toString() {
        return byName.toList()
                .map(weight -> String.format(Locale.ROOT, "%s %.4g", weight._1, weight._2))
                .mkString(", ");
    }
}
