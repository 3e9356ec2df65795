package io.github.hasard.joan.chronicle;

import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.campaign.CampaignEvent.ChapterEnded;
import io.github.hasard.joan.campaign.Chapter;
import io.github.hasard.joan.campaign.Progress;
import io.github.hasard.joan.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Answers the public questions about a campaign. */
interface Annals extends Progress {

    Chronicle chronicle();

    /** The battle in progress, as far as it may be known. */
    Option<World> table();

    @Override
    default Array<Chapter> chapters() {
        return chronicle().itinerary().chapters();
    }

    @Override
    default Option<Chapter> chapter() {
        return chapters().drop(chronicle().index()).headOption();
    }

    @Override
    default Seq<ChapterEnded> finished() {
        return chronicle().finished();
    }

    @Override
    default int schemePoints(Side side) {
        return table().filter(world -> side != Side.NEUTRAL)
                .map(world -> Fighting.unspent(world, side))
                .getOrElse(chronicle().banked(side));
    }
}
