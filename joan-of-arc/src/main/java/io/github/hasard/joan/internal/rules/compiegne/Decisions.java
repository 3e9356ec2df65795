package io.github.hasard.joan.internal.rules.compiegne;

import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;

/** The kinds and fields of the decisions at Compiègne. */
public final class Decisions {
    static final Declaration<Reinforcements.Arrival> REINFORCE = Declaration.of(
                    "reinforce", Reinforcements.Arrival.class)
            .field("units", Reinforcements.Arrival::units, UNIT.list());

    public static final Kinds ALL = Kinds.none().withDecisions(REINFORCE);

    private Decisions() {}
}
