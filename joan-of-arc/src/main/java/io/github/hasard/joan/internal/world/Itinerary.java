package io.github.hasard.joan.internal.world;

import io.github.hasard.game.Seat;
import io.github.hasard.joan.campaign.CampaignMove;
import io.github.hasard.joan.campaign.Chapter;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** All that is fixed about a campaign. */
public record Itinerary(Array<Seat> seats, Array<Leg> legs, Array<Chapter> chapters) {

    /**
     * A chapter, the battle that plays it, and what it earns.
     *
     * @param ways how it may be settled. With more than one, the players choose
     */
    public record Leg(Chapter chapter, Scenario scenario, Conversion conversion, List<CampaignMove> ways) {}
}
