package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.unpourtous.campaign.CampaignEvent;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** Some of a man's experience or of a warband's dice, with the words for what it is for. */
record Share(CampaignEvent.Portion portion, String words) {
    static Share of(int amount, String reason, int count, String words) {
        return new Share(new CampaignEvent.Portion(amount, reason, count, Option.none(), Option.none()), words);
    }

    static int total(Seq<Share> shares) {
        return shares.foldLeft(0, (sum, share) -> sum + share.portion.amount());
    }

    /** The shares that are worth something. */
    static Seq<Share> earned(Seq<Share> shares) {
        return shares.filter(share -> share.portion.amount() > 0);
    }

    String text() {
        return portion.amount() + " for " + words;
    }
}
