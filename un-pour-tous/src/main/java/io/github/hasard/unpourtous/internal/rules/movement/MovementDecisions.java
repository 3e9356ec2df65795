package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Who;

/** The kinds of the decisions of a fighter who moves. */
public final class MovementDecisions {
    record Go(Who fighter, int allowance, boolean dash) {}

    record Joining(Who fighter, Who foe) {}

    static final Declaration<Go> MOVE = Declaration.of("move", Go.class)
            .field("fighter", Go::fighter, Forms.WHO)
            .field("allowance", Go::allowance, Forms.INCHES)
            .field("dash", Go::dash, Form.flag());
    static final Declaration<Who> PICK_UP = Forms.about("pick-up");
    static final Declaration<Joining> TO_ME_MONSIEUR = Declaration.of("to-me-monsieur", Joining.class)
            .field("fighter", Joining::fighter, Forms.WHO)
            .field("foe", Joining::foe, Forms.WHO);

    public static final Kinds ALL = Kinds.none().withDecisions(MOVE, PICK_UP, TO_ME_MONSIEUR);

    private MovementDecisions() {}
}
