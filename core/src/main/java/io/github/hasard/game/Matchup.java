package io.github.hasard.game;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Problem;
import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.Chances.Ending;
import io.github.hasard.game.Chances.Toll;
import io.github.hasard.game.Chances.Winner;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.function.BiFunction;
import java.util.random.RandomGenerator;

/**
 * "What are my chances?" Named units against each other, answered by playing a game's own rules down every throw.
 *
 * <pre>{@code
 * Chances chances = Matchup.of("2 pikemen, Talbot", "foot knights in a forest").in(JoanOfArc.scenario());
 * }</pre>
 */
public final class Matchup {
    private static final int TRIALS = 10_000;

    /** A state, and the winner if an event on the way to it has declared one. */
    private record Heard<S>(S state, Option<Winner> verdict) {}

    private final String attackers;
    private final String defenders;
    private final boolean shot;
    private final int budget;

    private Matchup(String attackers, String defenders, boolean shot, int budget) {
        this.attackers = attackers;
        this.defenders = defenders;
        this.shot = shot;
        this.budget = budget;
    }

    /** A melee. Each side is a list with commas; each entry is a count if any, a name, and then any details. */
    public static Matchup of(String attackers, String defenders) {
        return new Matchup(attackers, defenders, false, 100_000);
    }

    /** The same units, but the attackers shoot. */
    public Matchup asShot() {
        return new Matchup(attackers, defenders, true, budget);
    }

    /** Sets the most moves and throws to follow, 100,000 unless changed. Past it, 10,000 fights are played at random. */
    public Matchup withBudget(int steps) {
        return new Matchup(attackers, defenders, shot, steps);
    }

    /**
     * The chances under a game's rules, with its data and house rules. The same question always gets the same answer.
     *
     * @throws IllegalArgumentException if the game has no {@link Game#staging}, or its rules allow no such fight; a
     *     {@link DataException} with every entry that cannot be read
     */
    public Chances in(Game<?, ?> game) {
        Staging staging = game.staging()
                .getOrElseThrow(() -> new IllegalArgumentException(game.id() + " has no fights between named units."));
        var problems = new ArrayList<Problem>();
        Seq<Staging.Unit> ours =
                UnitsReader.read(attackers, staging, cause -> problems.add(new Problem("", "attacker", cause)));
        Seq<Staging.Unit> theirs =
                UnitsReader.read(defenders, staging, cause -> problems.add(new Problem("", "defender", cause)));
        if (!problems.isEmpty()) {
            throw new DataException(Array.ofAll(problems));
        }
        try {
            return fight(staging.stage(ours, theirs, shot), ours, theirs);
        } catch (DataException refused) {
            // Its paths are those of a position that the player never wrote.
            throw new DataException(refused.problems()
                    .map(problem -> new Problem("", "", problem.cause()))
                    .distinct());
        }
    }

    private <S, V extends View> Chances fight(
            Staging.Stage<S, V> stage, Seq<Staging.Unit> ours, Seq<Staging.Unit> theirs) {
        var told = new LinkedHashSet<String>();
        Bot<? super V> policy = stage.policy();
        Forecast<S, V> forecast = Forecast.of(stage.game())
                .until(stage::isOver)
                .withBudget(budget)
                .withPolicy((V view, Seq<Move> moves, RandomGenerator random) -> {
                    Move choice = policy.choose(view, moves, random);
                    stage.tell(view, choice).forEach(told::add);
                    return choice;
                });
        BiFunction<Heard<S>, Move, Heard<S>> step = (heard, move) -> {
            Transition<S> next = Forecast.play(stage.game(), heard.state(), move);
            return new Heard<>(
                    next.state(),
                    next.events().foldLeft(heard.verdict(), (was, event) -> was.orElse(stage.verdict(event))));
        };
        var start = new Heard<S>(stage.start(), Option.none());
        Distribution<Ending> endings;
        int trials = 0;
        try {
            Distribution<Heard<S>> ends = stage.declaresWinner()
                    ? forecast.inquiry().enumerate(stage.game(), start, Heard::state, step)
                    : forecast.from(start.state()).by(end -> new Heard<>(end, Option.none()));
            endings = ends.map(end -> ending(stage, end, ours.size()));
        } catch (TooManyOutcomesException tooMany) {
            RandomGenerator random = Seed.of(0).generator();
            trials = TRIALS;
            endings = Distribution.weighted(Array.fill(
                    trials,
                    () -> Tuple.of(
                            ending(stage, forecast.playOn(start, Heard::state, step, random), ours.size()),
                            Fraction.ONE)));
        }
        return new Chances(ours, theirs, endings, trials, stage.assumptions().appendAll(told));
    }

    private static <S> Ending ending(Staging.Stage<S, ?> stage, Heard<S> end, int attackers) {
        Seq<Toll> tolls = stage.tolls(end.state());
        Seq<Toll> ours = tolls.take(attackers);
        Seq<Toll> theirs = tolls.drop(attackers);
        int lead = theirs.map(Toll::lost).sum().intValue()
                - ours.map(Toll::lost).sum().intValue();
        Winner byLosses = lead == 0 ? Winner.NEITHER : lead > 0 ? Winner.ATTACKER : Winner.DEFENDER;
        return new Ending(end.verdict().getOrElse(byLosses), ours, theirs);
    }
}
