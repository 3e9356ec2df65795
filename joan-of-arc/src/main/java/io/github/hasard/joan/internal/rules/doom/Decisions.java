package io.github.hasard.joan.internal.rules.doom;

import static io.github.hasard.joan.internal.world.words.Forms.DOOM;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.internal.world.words.Forms;

/** The kinds and fields of the decisions that the Doom die gives. */
public final class Decisions {
    static final Declaration<DoomRoll.SecondChance> REROLL = Declaration.of("reroll-doom", DoomRoll.SecondChance.class)
            .field("reason", it -> it.roll().test().reason(), TEXT)
            .field("purpose", it -> it.roll().showing(it.face()), Forms.DOOM_PURPOSE)
            .field("unit", it -> it.roll().test().fallen(), UNIT.orNull())
            .field("face", DoomRoll.SecondChance::face, DOOM);

    public static final Kinds ALL = Kinds.none().withDecisions(REROLL);

    private Decisions() {}
}
