package io.github.hasard.cli.setup;

import io.github.hasard.data.Names;
import io.github.hasard.game.Game;
import io.github.hasard.game.Seat;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/** Who sits where, from the names that a user gives. */
public final class Seating {
    private Seating() {}

    /** The player of each seat that is named, itself or through its side. Its own name wins. */
    public static Map<Seat, String> of(Game<?, ?> game, Map<String, String> byName) {
        Seq<String> names = game.seats().map(Seat::name).appendAll(game.sides()).distinct();
        for (String name : byName.keySet()) {
            if (!names.exists(known -> Names.same(known, name))) {
                throw new IllegalArgumentException(Names.unknown("seat", name, names));
            }
        }
        return LinkedHashMap.ofEntries(game.seats()
                .flatMap(seat -> Names.find(seat.name(), byName, Tuple2::_1)
                        .orElse(() -> Names.find(seat.side(), byName, Tuple2::_1))
                        .map(entry -> Tuple.of(seat, entry._2))));
    }
}
