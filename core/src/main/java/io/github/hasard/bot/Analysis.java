package io.github.hasard.bot;

import io.github.hasard.game.Move;
import io.vavr.collection.Seq;
import java.util.Locale;

/**
 * A search's choice, and its reasons.
 *
 * @param candidates the moves that it tried: its choice first, and then the most visited. An only move is not tried
 */
public record Analysis(Move move, Seq<Candidate> candidates) {
    /**
     * A move that was tried. Those that did badly were soon dropped, so a value from few visits is rough.
     *
     * @param visits the iterations that began with it
     * @param value their mean, from 0 (lost) to 1 (won)
     */
    public record Candidate(Move move, int visits, double value) {
        @Override
        public String toString() {
            return String.format(Locale.ROOT, "%.3f %6d  %s", value, visits, move.text());
        }
    }

    /** How many the search made in all. */
    public long iterations() {
        return candidates.map(Candidate::visits).sum().longValue();
    }

    /** A line for each candidate: its value, its visits and its move. */
    @Override
    public String toString() {
        return candidates.isEmpty() ? move.text() : candidates.mkString("\n");
    }
}
