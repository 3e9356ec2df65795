package io.github.hasard.unpourtous.internal.rules.campaign;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.internal.world.Ledger;

/** The kinds of the decisions after a game. */
public final class CampaignDecisions {

    static final Declaration<Ledger> ADVANCE = aboutAMember("advance");
    static final Declaration<Ledger> RETAINER = aboutAMember("retainer").field("retainer", Retainer::due, Forms.ECUS);
    static final Declaration<Ledger> MARKET = Declaration.of("market", Ledger.class)
            .field("treasury", it -> it.roster().treasury(), Forms.ECUS);
    static final Declaration<Ledger> OUTFIT =
            aboutAMember("outfit").field("treasury", it -> it.roster().treasury(), Forms.ECUS);

    public static final Kinds ALL = Kinds.none().withDecisions(ADVANCE, RETAINER, MARKET, OUTFIT);

    private CampaignDecisions() {}

    private static Declaration<Ledger> aboutAMember(String kind) {
        return Declaration.of(kind, Ledger.class).field("member", Ledger::subject, Forms.MEMBER);
    }
}
