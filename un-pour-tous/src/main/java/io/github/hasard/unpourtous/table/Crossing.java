package io.github.hasard.unpourtous.table;

/**
 * A place where a feat takes a fighter from one spot to another.
 *
 * @param name what is crossed, climbed or swung from
 * @param feat the roll that it takes
 * @param from where he takes off
 * @param to where he lands
 */
public record Crossing(String name, Feat feat, Point from, Point to) {
    /** The same crossing, the other way. */
    public Crossing reversed() {
        return new Crossing(name, feat, to, from);
    }
}
