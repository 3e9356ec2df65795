package io.github.hasard.joan.internal.rules.movement;

import static io.github.hasard.joan.internal.world.words.Forms.AREAS;
import static io.github.hasard.joan.internal.world.words.Forms.MOTION;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.world.words.Forms;

/** The kinds and fields of the decisions that move a unit. */
public final class Decisions {
    static final Declaration<UnitId> DEPLOY = Forms.aboutUnit("deploy");

    static final Declaration<March> MARCH = Declaration.of("march", March.class)
            .field("unit", it -> it.last().id(), UNIT)
            .field("motion", March::motion, MOTION)
            .field("left", March::left, AREAS);

    static final Declaration<Return> BRING_BACK = Declaration.of("bring-back", Return.class)
            .field("unit", Return::unit, UNIT)
            .field("motion", Return::motion, MOTION);

    public static final Kinds ALL = Kinds.none().withDecisions(DEPLOY, MARCH, BRING_BACK);

    private Decisions() {}
}
