package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Morale;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;

/**
 * Readings of the book that a group may want to change.
 *
 * @param tacticalDistance in inches
 * @param reservesRoll what a command in reserve needs on a die, each turn from {@code reservesFromTurn}
 * @param moraleLadder the classes through which cards step troops, lowest first
 * @param stepsAs the rung on which a class that is not on the ladder stands
 */
public record Rulings(
        boolean usedCardsReturn,
        boolean everyMarriageCounts,
        boolean firstAceAffectsBattle,
        boolean campaignConditionsCancellable,
        Applicable queenRegion,
        Applicable aceRegion,
        Shortfall shortfall,
        int tacticalDistance,
        int reservesFromTurn,
        int reservesRoll,
        Seq<Morale> moraleLadder,
        Map<Morale, Morale> stepsAs) {

    /** Which region a Queen or an Ace calls "applicable". */
    public enum Applicable {
        BATTLE,
        SUIT
    }

    /** What pays when a card takes more than the treasury holds. */
    public enum Shortfall {
        NEXT_SEASON,
        BASE,
        FORGIVEN
    }

    /** One class up or down, stopping at the ends. Fanatics drop to the top rung, and only a card makes them. */
    public Morale step(Morale morale, int by) {
        if (morale == Morale.FANATIC && !moraleLadder.contains(morale)) {
            return by < 0 ? moraleLadder.last() : morale;
        }
        int rung = moraleLadder.indexOf(moraleLadder.contains(morale) ? morale : stepsAs.getOrElse(morale, morale));
        return rung < 0 || rung + by < 0 || rung + by >= moraleLadder.size() ? morale : moraleLadder.get(rung + by);
    }
}
