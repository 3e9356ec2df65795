package io.github.hasard.edward.internal.world;

import io.vavr.collection.Seq;

/**
 * The figures that only the two-player campaign has.
 *
 * @param intrigue what the opponent adds to one Hostility roll, or takes from it
 * @param victoriesErased by a season's neglect
 * @param garrisonTurn on which a garrison that no card called arrives
 */
public record ContestFigures(
        int intrigue, int victoriesErased, int garrisonTurn, LargeArmies largeArmies, Losses losses, Chest warChest) {
    /** Edward's attrition grows by {@code percent} for each full {@code step} of points {@code above} a size. */
    public record LargeArmies(int above, int step, int percent) {
        public int percentLost(int points) {
            return Math.max(0, points - above) / step * percent;
        }
    }

    /**
     * Percentages: of Edward's casualties that come off the base; of the opponent's that his next army lacks; and of
     * their points that the winner and any other army lose when nobody counted.
     */
    public record Losses(int offBase, int offNextArmy, int ofWinner, int ofOthers) {}

    /** What the opponent banks each season, and the sums that he may spend on one army, from 0 up. */
    public record Chest(int income, Seq<Integer> sums) {}
}
