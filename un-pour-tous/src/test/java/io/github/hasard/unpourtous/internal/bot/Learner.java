package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Turn;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.skirmish.Skirmish;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.random.RandomGenerator;

/**
 * Teaches the {@link Network} who wins games between heuristic players, by temporal differences. Its arguments are the
 * number of games, and the file to write.
 */
public final class Learner {
    private static final int WIDTH = 48;
    private static final int GAMES_A_ROUND = 200;
    private static final int BATCH = 128;
    private static final double RATE = 0.002;

    /** How much of a field's target is the next field's target, and not the network's opinion of that field. */
    private static final double LAMBDA = 0.9;

    /** The most often that a player strays to a random move, so that the network meets what a search will try. */
    private static final double STRAYING = 0.12;

    private record Lesson(Outlook outlook, double target) {}

    /** @param strayed whether a random move was played between this field and the next */
    private record Seen(Outlook outlook, boolean strayed) {}

    private final RandomGenerator random = Seed.of(1).generator();
    private final Seq<Skirmish> others = others();
    private final Skirmish standard = UnPourTous.skirmish();
    final Network network =
            new Network(fresh(Outlook.MAN, WIDTH), fresh(2 * (WIDTH + Outlook.SIDE), WIDTH), fresh(WIDTH, 1));
    private final Adam man = new Adam(network.man());
    private final Adam side = new Adam(network.side());
    private final Adam verdict = new Adam(network.verdict());

    public static void main(String[] args) throws IOException {
        var learner = new Learner();
        int rounds = Integer.parseInt(args[0]) / GAMES_A_ROUND;
        for (int round = 0; round < rounds; round++) {
            learner.learn(GAMES_A_ROUND, RATE * (rounds - round) / rounds);
        }
        Files.writeString(Path.of(args[1]), text(learner.network));
    }

    void learn(int games, double rate) {
        var lessons = new ArrayList<Lesson>();
        for (int i = 0; i < games; i++) {
            play(random.nextBoolean() ? standard : others.get(random.nextInt(others.size())), lessons);
        }
        Collections.shuffle(lessons, new Random(random.nextLong()));
        // Neighbouring fields teach much the same, so half are left out.
        for (int from = 0; from + BATCH <= lessons.size() / 2; from += BATCH) {
            var gradient = new Gradient(network);
            for (Lesson lesson : lessons.subList(from, from + BATCH)) {
                gradient.add(lesson.outlook(), (float) (network.chance(lesson.outlook()) - lesson.target()) / BATCH);
            }
            man.step(gradient.slopes.man(), rate);
            side.step(gradient.slopes.side(), rate);
            verdict.step(gradient.slopes.verdict(), rate);
        }
    }

    /** As JSON, with a line for each row. */
    static String text(Network network) {
        return "{\"man\": " + text(network.man()) + ",\n\"side\": " + text(network.side()) + ",\n\"verdict\": "
                + text(network.verdict()) + "}\n";
    }

    private static String text(Layer layer) {
        return Array.of(layer.weights)
                .map(row -> Array.ofAll(row)
                        .map(weight -> String.format(Locale.ROOT, "%.3f", weight))
                        .mkString("[", ",", "]"))
                .mkString("[\n", ",\n", "]");
    }

    private void play(Skirmish game, List<Lesson> lessons) {
        double straying = STRAYING * random.nextDouble();
        var seen = new ArrayList<Seen>();
        SkirmishState state = game.start();
        while (!(game.turn(state) instanceof Turn.Over)) {
            Move move;
            boolean strays = false;
            if (game.turn(state) instanceof Turn.Decision at) {
                strays = game.isSettled(state) && random.nextDouble() < straying;
                move = strays
                        ? at.moves().get(random.nextInt(at.moves().size()))
                        : Heuristic.PLAYER.choose(game.view(state, at.seat()), at.moves(), random);
            } else {
                move = ((Turn.Chance) game.turn(state)).sample(random);
            }
            if (game.isSettled(state)) {
                seen.add(new Seen(new Outlook(state.field()), strays));
            }
            state = game.play(state, move).get().state();
        }
        double target = ((Turn.Over) game.turn(state)).result().worthTo(Side.FIRST.seat());
        for (int i = seen.size() - 1; i >= 0; i--) {
            double opinion = network.chance(seen.get(i).outlook());
            if (seen.get(i).strayed()) {
                target = opinion;
            } else {
                lessons.add(new Lesson(seen.get(i).outlook(), target));
                target = LAMBDA * target + (1 - LAMBDA) * opinion;
            }
        }
    }

    private Layer fresh(int inputs, int outputs) {
        var weights = new float[inputs + 1][outputs];
        for (int i = 0; i < inputs; i++) {
            for (int j = 0; j < outputs; j++) {
                weights[i][j] = (float) ((2 * random.nextDouble() - 1) * Math.sqrt(3.0 / inputs));
            }
        }
        return new Layer(weights);
    }

    /** Every two rosters, on every table and in a duel. */
    private static Seq<Skirmish> others() {
        var rules = UnPourTous.rules();
        return Array.ofAll(rules.rosters().values())
                .crossProduct()
                .toArray()
                .flatMap(pair -> Array.ofAll(rules.tables().values())
                        .map(table ->
                                UnPourTous.skirmish().between(pair._1, pair._2).on(table))
                        .append(UnPourTous.duel().between(pair._1, pair._2)));
    }
}
