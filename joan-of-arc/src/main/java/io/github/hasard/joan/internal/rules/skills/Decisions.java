package io.github.hasard.joan.internal.rules.skills;

import static io.github.hasard.joan.internal.world.words.Forms.FACE;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.internal.rules.combat.Hit;

/** The kinds and fields of the decisions that skills give. */
public final class Decisions {
    static final Declaration<Hit> BODYGUARD = Declaration.of("bodyguard", Hit.class)
            .field("unit", Hit::unit, UNIT)
            .field("hit", Hit::face, FACE);

    static final Declaration<Hit> GIVE_GROUND =
            Declaration.of("give-ground", Hit.class).field("unit", Hit::unit, UNIT);

    public static final Kinds ALL = Kinds.none().withDecisions(BODYGUARD, GIVE_GROUND);

    private Decisions() {}
}
