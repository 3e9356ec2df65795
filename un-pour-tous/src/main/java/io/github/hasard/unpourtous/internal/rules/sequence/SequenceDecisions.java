package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.table.Side;

/** The kinds of the decisions in the order of play. */
public final class SequenceDecisions {
    record Go(Phase phase, boolean mayRetire) {}

    static final Declaration<Side> DEPLOY = Forms.ofSide("deploy").with(form -> form.place(Forms::zone));
    static final Declaration<Phase> HEROIC_ACTION =
            Declaration.of("heroic-action", Phase.class).field("phase", phase -> phase, Forms.PHASE);
    static final Declaration<Phase> SELECT_HERO =
            Declaration.of("select-hero", Phase.class).field("phase", phase -> phase, Forms.PHASE);
    static final Declaration<Go> SELECT = Declaration.of("select", Go.class)
            .field("phase", Go::phase, Forms.PHASE)
            .field("mayRetire", Go::mayRetire, Form.flag());

    public static final Kinds ALL = Kinds.none().withDecisions(DEPLOY, HEROIC_ACTION, SELECT_HERO, SELECT);

    private SequenceDecisions() {}
}
