package io.github.hasard.game;

import java.util.Locale;

/** A proportion measured by trial, with Wilson's 95% interval. With no trials the interval is 0 to 1. */
public record Estimate(int hits, int trials) {
    private static final double Z = 1.959963984540054;

    public Estimate {
        if (hits < 0 || hits > trials) {
            throw new IllegalArgumentException(hits + " hits in " + trials + " trials are impossible.");
        }
    }

    /** The share of trials that hit, from 0 to 1; 0 with no trials. */
    public double value() {
        return trials == 0 ? 0 : (double) hits / trials;
    }

    /** The lower end of the interval. */
    public double low() {
        return hits == 0 ? 0 : bound(-1);
    }

    /** The upper end of the interval. */
    public double high() {
        return hits == trials ? 1 : bound(1);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.1f%% (%.1f to %.1f)", 100 * value(), 100 * low(), 100 * high());
    }

    private double bound(int sign) {
        return (hits + Z * Z / 2 + sign * Z * Math.sqrt(hits * (1 - value()) + Z * Z / 4)) / (trials + Z * Z);
    }
}
