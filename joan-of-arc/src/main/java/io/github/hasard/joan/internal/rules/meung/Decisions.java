package io.github.hasard.joan.internal.rules.meung;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.world.words.Forms;

/** The kinds and fields of the decisions at Meung. */
public final class Decisions {
    static final Declaration<UnitId> DEPLOY_ENEMY = Forms.aboutUnit("deploy-enemy");

    public static final Kinds ALL = Kinds.none().withDecisions(DEPLOY_ENEMY);

    private Decisions() {}
}
