package io.github.hasard.tuning;

import io.github.hasard.game.Seed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** Tunes a game's heuristic from the weights that it ships with, and prints the new ones, to be copied to its {@code Weight}. */
public final class Tune {
    private static final String USAGE = "Give GAME,GAME... RIVAL,RIVAL... ROUNDS, and any weights to tune alone.";

    private Tune() {}

    public static void main(String[] args) {
        if (args.length < 3) {
            throw new IllegalArgumentException(USAGE);
        }
        Weights tuned = tune(
                List.of(args[0].split(",", -1)),
                List.of(args[1].split(",", -1)),
                Integer.parseInt(args[2]),
                List.of(args).drop(3));
        System.out.println(tuned);
    }

    /** @param names the weights that may change; all of them if there are none */
    static Weights tune(Seq<String> ids, Seq<String> rivals, int rounds, Seq<String> names) {
        Seq<Tunable<?>> games = ids.map(Tunable::of);
        Weights shipped = games.head().shipped();
        Seq<Contest> contests = games.flatMap(game -> rivals.map(rival ->
                game.contest(rival, some -> new Weights(some.byName().merge(shipped.byName())))));
        Tuner tuner =
                Tuner.of(Contest.all(contests.toJavaArray(Contest[]::new))).atRate(0.04);
        for (String name : names.isEmpty() ? shipped.byName().keySet().toList() : names) {
            double start = shipped.get(name);
            tuner = tuner.with(name, start, Math.max(0.35 * start, 0.05), 0, 10 * start + 1);
        }
        return tuner.tune(rounds, Seed.of(rounds));
    }
}
