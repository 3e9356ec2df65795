package io.github.hasard.unpourtous.table;

/**
 * A spot with cover on one side.
 *
 * @param at where to stand
 * @param edge the nearest point of the cover
 */
public record Shelter(Point at, Point edge) {
    /** Whether a point lies beyond the cover, within sixty degrees of straight across it. */
    public boolean faces(Point threat) {
        long along =
                (long) (edge.x() - at.x()) * (threat.x() - at.x()) + (long) (edge.y() - at.y()) * (threat.y() - at.y());
        return along > 0 && 4 * along * along >= at.squareTo(edge) * at.squareTo(threat);
    }
}
