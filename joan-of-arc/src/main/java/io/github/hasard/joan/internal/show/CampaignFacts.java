package io.github.hasard.joan.internal.show;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.campaign.Progress;
import io.github.hasard.joan.internal.world.CampaignWorld;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Answers the public questions about a campaign. */
public interface CampaignFacts extends Progress {

    CampaignWorld campaign();

    /** The battle in progress, as far as it may be known. */
    Option<World> table();

    @Override
    default Array<Chapter> chapters() {
        return campaign().itinerary().chapters();
    }

    @Override
    default Option<Chapter> chapter() {
        return chapters().drop(campaign().index()).headOption();
    }

    @Override
    default Seq<ChapterEnded> finished() {
        return campaign().finished();
    }

    @Override
    default int schemePoints(Side side) {
        return table().filter(world -> side != Side.NEUTRAL)
                .map(world -> world.schemePoints(side))
                .getOrElse(campaign().banked(side));
    }
}
