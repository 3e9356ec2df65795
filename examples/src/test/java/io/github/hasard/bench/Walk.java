package io.github.hasard.bench;

import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seed;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** Endless random play, and a sample of the states and views that it meets. */
final class Walk<S, V extends View> {
    private static final int SAMPLES = 1024;

    private final Game<S, V> game;
    private final RandomGenerator random = Seed.of(1).generator();
    private final ArrayList<S> states = new ArrayList<>();
    private final ArrayList<V> views = new ArrayList<>();
    private S state;
    private int sample;

    Walk(Game<S, V> game) {
        this.game = game;
        this.state = game.start();
        for (int i = 0; i < SAMPLES; i++) {
            decide(events -> {});
            states.add(state);
            views.add(game.view(state, game.seats().get(i % game.seats().size())));
        }
    }

    /** Plays on to just after the next real choice, starting a new game if this one ends. */
    void decide(Consumer<Seq<Event>> events) {
        for (boolean chosen = false; !chosen; ) {
            Turn turn = game.turn(state);
            if (turn instanceof Turn.Decision decision) {
                play(decision.moves().get(random.nextInt(decision.moves().size())), events);
                chosen = decision.moves().size() > 1;
            } else if (turn instanceof Turn.Chance chance) {
                play(chance.sample(random), events);
            } else {
                state = game.start();
            }
        }
    }

    S state() {
        return state;
    }

    V view() {
        sample = (sample + 1) % SAMPLES;
        return game.view(states.get(sample), views.get(sample).seat());
    }

    S imagine() {
        sample = (sample + 1) % SAMPLES;
        return game.imagine(views.get(sample), random);
    }

    private void play(Move move, Consumer<Seq<Event>> events) {
        Transition<S> next = game.play(state, move).get();
        events.accept(next.events());
        state = next.state();
    }
}
