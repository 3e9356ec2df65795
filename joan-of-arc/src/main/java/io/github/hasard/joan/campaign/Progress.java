package io.github.hasard.joan.campaign;

import io.github.hasard.joan.army.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** What everyone knows of a campaign. The library alone implements it. */
public interface Progress {

    /** The scenarios, in order. */
    Array<Chapter> chapters();

    /** The scenario being played or reported; none once the campaign is over. */
    Option<Chapter> chapter();

    /** What each finished scenario earned. */
    Seq<CampaignEvent.ChapterEnded> finished();

    /** The Scheme Points that a side can spend now. */
    int schemePoints(Side side);
}
