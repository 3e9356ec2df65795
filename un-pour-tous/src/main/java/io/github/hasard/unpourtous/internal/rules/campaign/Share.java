package io.github.hasard.unpourtous.internal.rules.campaign;

import io.vavr.collection.Seq;

/** Some of a man's experience or of a warband's dice, and what it is for. */
record Share(int amount, String reason) {
    static int total(Seq<Share> shares) {
        return shares.foldLeft(0, (sum, share) -> sum + share.amount);
    }

    /** The shares that are worth something, in words. */
    static Seq<String> told(Seq<Share> shares) {
        return shares.filter(share -> share.amount > 0).map(share -> share.amount + " for " + share.reason);
    }
}
