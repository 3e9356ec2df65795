package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.Chapter;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/**
 * All that is fixed about a campaign.
 *
 * @param ways how scenarios from other boxes may be settled. With more than one, the players choose each time.
 */
public record Itinerary(Array<Seat> seats, Array<Leg> legs, Array<Chapter> chapters, List<CampaignMove.Way> ways) {

    /** A chapter, the battle that plays it, and what it earns. */
    public record Leg(Chapter chapter, Scenario scenario, Conversion conversion) {}
}
