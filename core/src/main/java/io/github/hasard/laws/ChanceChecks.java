package io.github.hasard.laws;

import io.github.hasard.dice.Distribution;
import io.github.hasard.game.Outcome;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/** The law of chance, at one roll: the odds that are worked out are those of the game that is played. */
record ChanceChecks<S, V extends View>(Trial<S, V> trial, S state, Turn.Chance chance) {
    private static final int SAMPLES = 600;
    private static final int MOST_OUTCOMES_PLAYED = 12;

    void check() {
        Distribution<Outcome> odds = chance.odds();
        Seq<Outcome> listed = odds.outcomes();
        Outcome thrown = chance.sample(trial.random());
        Object reached = next(thrown);
        int stride = listed.size() / MOST_OUTCOMES_PLAYED + 1;
        for (int i = trial.random().nextInt(stride); i < listed.size(); i += stride) {
            var unused = next(listed.get(i));
        }
        // Exact odds play one throw for each result, so the others that give it must lead to the same turn. The
        // states themselves may differ, by faces that they keep to show.
        listed.find(outcome -> outcome.thrown().result().equals(thrown.thrown().result()))
                .forEach(twin -> require(
                        next(twin).equals(reached),
                        () -> thrown.text() + " and " + twin.text() + " are one result, but lead to different turns"));
        samplingAgrees(odds);
    }

    /** The turn that a throw leads to. */
    private Object next(Outcome outcome) {
        require(
                trial.game().parse(state, outcome.text()).contains(outcome),
                () -> outcome.text() + " does not parse back");
        var played = trial.game().play(state, outcome);
        require(played.isRight(), () -> outcome.text() + " can be thrown, but is refused: " + played.getLeft());
        return Trial.signature(trial.game().turn(played.get().state()));
    }

    private void samplingAgrees(Distribution<Outcome> odds) {
        Map<Object, Integer> seen = new HashMap<>();
        for (int i = 0; i < SAMPLES; i++) {
            seen.merge(chance.roll().sample(trial.random()), 1, Integer::sum);
        }
        odds.forEach((outcome, probability) -> {
            int count = Objects.requireNonNullElse(seen.remove(outcome.thrown().result()), 0);
            double expected = SAMPLES * probability.doubleValue();
            // Six deviations and a margin for rare outcomes: honest dice fail less than once in a billion.
            require(
                    Math.abs(count - expected) <= 6 * Math.sqrt(expected) + 8,
                    () -> outcome.text() + " came up " + count + " times in " + SAMPLES + ", at odds of "
                            + probability);
        });
        require(seen.isEmpty(), () -> chance.what() + " gave results that its odds rule out");
    }

    private void require(boolean holds, Supplier<String> fault) {
        trial.require(holds, Law.CHANCE, fault);
    }
}
