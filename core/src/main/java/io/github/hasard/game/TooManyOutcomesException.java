package io.github.hasard.game;

/** Exact odds would take more work than a {@link Forecast}'s budget allows. */
public final class TooManyOutcomesException extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooManyOutcomesException(int budget) {
        super("Exact odds would take more than the budget of " + budget + " steps."
                + " Raise it with Forecast.withBudget, or take a sampled figure from Forecast.estimate.");
    }
}
