package io.github.hasard.joan.combat;

import io.github.hasard.data.Prose;
import io.vavr.collection.List;
import java.util.Comparator;

/** The results of an attack that can harm. */
public record Hits(int kills, int disrupts, int pushes) implements Comparable<Hits> {

    /** No hits. */
    public static final Hits NONE = new Hits(0, 0, 0);

    private static final Comparator<Hits> ORDER = Comparator.comparingInt(Hits::kills)
            .thenComparingInt(Hits::disrupts)
            .thenComparingInt(Hits::pushes);

    /** These hits and one more face. Shields and Blanks add nothing. */
    public Hits plus(Face face) {
        return switch (face) {
            case KILL -> new Hits(kills + 1, disrupts, pushes);
            case DISRUPT -> new Hits(kills, disrupts + 1, pushes);
            case PUSH -> new Hits(kills, disrupts, pushes + 1);
            case SHIELD, BLANK -> this;
        };
    }

    /** What is left when each Shield has cancelled one hit, worst first. */
    public Hits lessShields(int shields) {
        int againstKills = Math.min(shields, kills);
        int againstDisrupts = Math.min(shields - againstKills, disrupts);
        int againstPushes = Math.min(shields - againstKills - againstDisrupts, pushes);
        return new Hits(kills - againstKills, disrupts - againstDisrupts, pushes - againstPushes);
    }

    /** The worst hit, or a Blank when there is none. */
    public Face worst() {
        return kills > 0 ? Face.KILL : disrupts > 0 ? Face.DISRUPT : pushes > 0 ? Face.PUSH : Face.BLANK;
    }

    /** Whether there is no hit. */
    public boolean isEmpty() {
        return kills + disrupts + pushes == 0;
    }

    /** Orders by Kills, then Disrupts, then Pushes. */
    @Override
    public int compareTo(Hits other) {
        return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
        return isEmpty()
                ? "nothing"
                : List.of(count(kills, "Kill", "s"), count(disrupts, "Disrupt", "s"), count(pushes, "Push", "es"))
                        .reject(String::isEmpty)
                        .mkString(", ");
    }

    private static String count(int number, String word, String plural) {
        return number == 0 ? "" : Prose.count(number, word, word + plural);
    }
}
