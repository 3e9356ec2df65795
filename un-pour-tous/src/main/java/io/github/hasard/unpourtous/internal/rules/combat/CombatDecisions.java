package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.table.Side;

/** The kinds of the decisions in a fight, and against a wound. */
public final class CombatDecisions {
    record ToSplit(Who fighter, Splits splits) {}

    static final Declaration<Side> FIGHT = Forms.ofSide("fight");
    static final Declaration<Who> WIELD = Forms.about("wield");
    static final Declaration<ToSplit> SPLIT = Declaration.of("split", ToSplit.class)
            .field("fighter", ToSplit::fighter, Forms.WHO)
            .field("foes", it -> it.splits.foes(), Forms.TAG.list())
            .field("hand", it -> it.splits.hand(), Forms.HAND);
    static final Declaration<Who> MEND_DIE = Forms.about("mend-die");
    static final Declaration<Who> SPEND_FAITH = Forms.about("spend-faith");
    static final Declaration<Manoeuvre> MANOEUVRE = Declaration.of("manoeuvre", Manoeuvre.class)
            .field("winners", it -> it.members().filter(member -> member.side() == it.winners()), Forms.TAG.list())
            .field("losers", it -> it.members().filter(member -> member.side() != it.winners()), Forms.TAG.list());
    static final Declaration<FreeCharges> FREE_CHARGE = Declaration.of("free-charge", FreeCharges.class)
            .field("moved", FreeCharges::moved, Forms.TAG)
            .field("byMoved", FreeCharges::byMoved, Form.flag().help("Whether he may charge, and not be charged."));

    public static final Kinds ALL =
            Kinds.none().withDecisions(FIGHT, WIELD, SPLIT, MEND_DIE, SPEND_FAITH, MANOEUVRE, FREE_CHARGE);

    private CombatDecisions() {}
}
