package io.github.hasard.laws;

import io.github.hasard.features.Features;
import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * Plays a game and checks every {@link Law} along the way.
 *
 * <pre>{@code
 * Laws.of(game).invariant("no debt", state -> state.gold() >= 0).check(Seed.of(1), Bots.random());
 * }</pre>
 *
 * @param <S> the game's state
 * @param <V> the game's view
 */
public final class Laws<S, V extends View> {
    record Invariant<S>(String name, BiPredicate<S, S> holds) {}

    private final Game<S, V> game;
    private final Seq<Invariant<S>> invariants;
    private final Disguise<S> disguise;
    private final int stride;

    private Laws(Game<S, V> game, Seq<Invariant<S>> invariants, Disguise<S> disguise, int stride) {
        this.game = game;
        this.invariants = invariants;
        this.disguise = disguise;
        this.stride = stride;
    }

    /** The laws for a game, with no invariants of its own yet. */
    public static <S, V extends View> Laws<S, V> of(Game<S, V> game) {
        return new Laws<>(game, Vector.empty(), (state, seat, random) -> state, 1);
    }

    /** Adds something that must hold of every state. */
    public Laws<S, V> invariant(String name, Predicate<S> holds) {
        return invariant(name, (before, after) -> holds.test(after));
    }

    /** Adds something that must hold between each state and the next. The first state is paired with itself. */
    public Laws<S, V> invariant(String name, BiPredicate<S, S> holds) {
        return new Laws<>(game, invariants.append(new Invariant<>(name, holds)), disguise, stride);
    }

    /** States the game's secrets. Without this, secrecy is checked only against the states that the game imagines. */
    public Laws<S, V> secrets(Disguise<S> disguise) {
        return new Laws<>(game, invariants, disguise, stride);
    }

    /** Makes the costly checks at one step in {@code stride}, for long games. Invariants are still checked at each. */
    public Laws<S, V> every(int stride) {
        if (stride < 1) {
            throw new IllegalArgumentException("The stride must be at least 1, not " + stride + ".");
        }
        return new Laws<>(game, invariants, disguise, stride);
    }

    /**
     * Lets a bot play every seat of one game, checks every law, and returns the finished match.
     *
     * @throws LawViolation at the first law broken
     */
    public Match<S, V> check(Seed seed, Bot<? super V> bot) {
        var trial = new Trial<>(game, seed);
        Match<S, V> match = trial.play(bot, invariants);
        var turns = new TurnChecks<>(trial);
        Seq<S> states = match.history().map(ply -> ply.transition().state()).prepend(game.start());
        int first = trial.random().nextInt(stride);
        Features features =
                Features.of(game, Vector.rangeBy(first, states.size(), stride).map(states::get));
        var secrecy = new SecrecyChecks<>(trial, disguise, features);
        for (int step = first; step < states.size(); step += stride) {
            trial.at(step);
            turns.check(states.get(step));
            secrecy.check(states.get(step), turns.strangers());
        }
        new ReplayChecks<>(trial).check(match, bot);
        return match;
    }

    /**
     * The quick part of {@link #check}, for soaks: the game ends in time, accepts the bot's moves and keeps its
     * invariants.
     */
    public Match<S, V> soak(Seed seed, Bot<? super V> bot) {
        return new Trial<>(game, seed).play(bot, invariants);
    }
}
