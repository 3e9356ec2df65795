package io.github.hasard.game;

/** Exact odds would take more work than a {@link Forecast}'s budget allows. */
public final class TooManyOutcomesException extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final String REMEDY = " with Forecast.withBudget, or take a sampled figure from Forecast.estimate.";

    TooManyOutcomesException(int budget) {
        super("Exact odds would take more than the budget of " + budget + " steps. Raise it" + REMEDY);
    }

    TooManyOutcomesException() {
        super("Exact odds would take more memory than the default budget allows. Set your own" + REMEDY);
    }
}
