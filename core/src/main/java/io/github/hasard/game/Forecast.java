package io.github.hasard.game;

import io.github.hasard.dice.Distribution;
import io.github.hasard.dice.Fraction;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Works out {@link Odds}: it plays a move on until the game {@link Game#isSettled is settled}, down every chance outcome,
 * merging equal states. Choices on the way follow a policy, by default the game's heuristic or else the first move.
 *
 * <p>Each method throws {@link IllegalArgumentException} if the move is refused, and the exact ones throw {@link
 * TooManyOutcomesException} past the budget, which unless changed is 500,000 steps and about 120 MB.
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Forecast<S, V extends View> {
    private static final int IMAGININGS = 8;
    private static final int USUAL_STEPS = 500_000;

    /** With this, a heap of 256 MB is enough. */
    private static final long USUAL_BYTES = 120_000_000;

    /**
     * Odds as one seat can know them.
     *
     * @param dependsOnSecrets whether they differed between the states that were imagined. If so they are the mean of a
     *     few, and no longer exact
     * @param <T> what was measured
     */
    public record Seen<T>(Distribution<T> odds, boolean dependsOnSecrets) {}

    private final Game<S, V> game;
    private final Bot<? super V> policy;
    private final Predicate<? super S> done;
    private final int budget;
    private final long room;

    private Forecast(Game<S, V> game, Bot<? super V> policy, Predicate<? super S> done, int budget, long room) {
        this.game = game;
        this.policy = policy;
        this.done = done;
        this.budget = budget;
        this.room = room;
    }

    /** A forecast with the default policy and budget. */
    public static <S, V extends View> Forecast<S, V> of(Game<S, V> game) {
        Bot<V> first = (view, moves, random) -> moves.head();
        return new Forecast<>(game, game.heuristic().getOrElse(first), game::isSettled, USUAL_STEPS, USUAL_BYTES);
    }

    /** Makes every seat's choices with this bot. It always gets the same stream, so equal views get one move. */
    public Forecast<S, V> withPolicy(Bot<? super V> policy) {
        return new Forecast<>(game, policy, done, budget, room);
    }

    /** Sets the most moves and chance outcomes that exact odds may play, whatever memory they take. */
    public Forecast<S, V> withBudget(int steps) {
        return new Forecast<>(game, policy, done, steps, Long.MAX_VALUE);
    }

    /** Plays on until this holds or the game ends, and not just until the game is settled. */
    public Forecast<S, V> until(Predicate<? super S> done) {
        return new Forecast<>(game, policy, done, budget, room);
    }

    /** The exact odds of each state in which a move can end. */
    public Odds<S> after(S state, Move move) {
        return from(play(state, move));
    }

    /** The odds from a state in the middle of an action, such as one that waits for a card to be drawn. */
    public Odds<S> from(S state) {
        return new Odds<>(game.endings(state, inquiry()));
    }

    /** The odds of what a seat will see after its move, from its view alone: they give no secret away. */
    public <T> Seen<T> seen(V view, Move move, Function<? super V, ? extends T> measure) {
        return imagining(view, move, end -> measure.apply(game.view(end, view.seat())));
    }

    /** The odds of what a seat's move will change in its scene, from its view alone. It suits any game. */
    public Seen<Seq<Change>> changes(V view, Move move) {
        return imagining(view, move, changesFrom(view));
    }

    /** The same as the shares of so many trials, each from another imagined state: for when exact odds cost too much. */
    public Distribution<Seq<Change>> sampleChanges(V view, Move move, int trials, Seed seed) {
        RandomGenerator random = seed.generator();
        Function<S, Seq<Change>> changes = changesFrom(view);
        return Distribution.weighted(Array.fill(
                trials,
                () -> Tuple.of(changes.apply(playOn(play(game.imagine(view, random), move), random)), Fraction.ONE)));
    }

    /** How often something held when the move was played out at random: for when exact odds cost too much. */
    public Estimate estimate(S state, Move move, Predicate<? super S> outcome, int trials, Seed seed) {
        RandomGenerator random = seed.generator();
        S start = play(state, move);
        int hits = 0;
        for (int trial = 0; trial < trials; trial++) {
            hits += outcome.test(playOn(start, random)) ? 1 : 0;
        }
        return new Estimate(hits, trials);
    }

    private <T> Seen<T> imagining(V view, Move move, Function<S, T> measure) {
        RandomGenerator random = Seed.of(0).generator();
        Seq<S> imagined = Array.fill(IMAGININGS, () -> game.imagine(view, random));
        Seq<Tuple2<Distribution<T>, Fraction>> shares = imagined.distinct()
                .map(state -> Tuple.of(
                        after(state, move).by(measure), Fraction.of(imagined.count(state::equals), IMAGININGS)));
        Distribution<Distribution<T>> byState = Distribution.weighted(shares);
        return new Seen<>(byState.flatMap(odds -> odds), byState.size() > 1);
    }

    private Function<S, Seq<Change>> changesFrom(V view) {
        var changes = new Changes(view.bareScene());
        return end -> changes.in(game.view(end, view.seat()).bareScene(), game.turn(end));
    }

    Inquiry<S> inquiry() {
        return new Inquiry<>(this::isDone, this::choice, budget, room);
    }

    /** Plays on at random, for a value that holds a state and whatever else {@code step} keeps. */
    <T> T playOn(T start, Function<T, S> stateOf, BiFunction<T, Move, T> step, RandomGenerator random) {
        T now = start;
        for (S state = stateOf.apply(now); !isDone(state); state = stateOf.apply(now)) {
            now = step.apply(
                    now, game.turn(state) instanceof Turn.Chance chance ? chance.sample(random) : choice(state));
        }
        return now;
    }

    private S playOn(S from, RandomGenerator random) {
        return playOn(from, same -> same, this::play, random);
    }

    private boolean isDone(S state) {
        return game.turn(state) instanceof Turn.Over || done.test(state);
    }

    private Move choice(S state) {
        var decision = (Turn.Decision) game.turn(state);
        return policy.choose(
                game.view(state, decision.seat()), decision.moves(), Seed.of(0).generator());
    }

    private S play(S state, Move move) {
        return play(game, state, move).state();
    }

    static <S> Transition<S> play(Game<S, ?> game, S state, Move move) {
        return game.play(state, move)
                .getOrElseThrow(refusal -> new IllegalArgumentException("The move is refused. " + refusal));
    }
}
