package io.github.hasard.unpourtous.internal.rules.duel;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Terms;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.table.Side;

/** The kinds of the decisions that lead to a duel. */
public final class DuelDecisions {
    record Call(Who fighter, Who duellist, Terms terms) {}

    static final Declaration<Side> CALL_OUT = Forms.ofSide("call-out");
    static final Declaration<Call> ANSWER_CALL = Declaration.of("answer-call", Call.class)
            .field("fighter", Call::fighter, Forms.WHO)
            .field("duellist", Call::duellist, Forms.WHO)
            .field("terms", Call::terms, Forms.TERMS);

    public static final Kinds ALL = Kinds.none().withDecisions(CALL_OUT, ANSWER_CALL);

    private DuelDecisions() {}
}
