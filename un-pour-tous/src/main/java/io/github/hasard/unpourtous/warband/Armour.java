package io.github.hasard.unpourtous.warband;

import io.github.hasard.data.Names;
import io.github.hasard.data.Prose;
import io.vavr.collection.SortedMap;

/**
 * A piece of armour.
 *
 * @param key its name in files and moves
 * @param name its name in print
 * @param cost its price in écus
 * @param moments what it gives, and takes, at each moment of the rules
 */
public record Armour(String key, String name, int cost, SortedMap<Moment, Integer> moments) {
    /** What it does, in a few words. */
    public String summary() {
        return moments.toArray().map(given -> words(given._1, given._2)).mkString(", ");
    }

    private static String words(Moment moment, int amount) {
        return switch (moment) {
            case BEING_HIT -> Prose.signed(amount) + " Grit";
            case SPRINGING -> Prose.signed(amount) + " to spring";
            case CROSSING -> Prose.signed(amount) + " to pass over or climb";
            case BEING_STUNNED -> "keeps him conscious on " + Math.max(1, 7 - amount) + "+";
            case SAVING_BY_ARMOUR ->
                amount == 7 ? "saves on a 6 against weapons that help armour" : "saves on " + amount + "+";
            case ACTING_HEROICALLY ->
                "heroic actions cost " + (amount == 1 ? "double" : (1 + amount) + " times as much");
            default -> Prose.signed(amount) + " at " + Names.words(moment);
        };
    }

    @Override
    public String toString() {
        return name;
    }
}
