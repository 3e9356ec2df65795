package io.github.hasard.joan.internal.rules.chinon;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.data.Form;
import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.Go;
import io.github.hasard.joan.internal.world.words.Forms;

/** The kinds and fields of the decisions at Chinon. */
public final class Decisions {
    static final Declaration<String> LAY_TOKEN =
            Declaration.of("lay-token", String.class).field("token", it -> it, TEXT);

    static final Declaration<Integer> PLACE_PROTAGONIST = Declaration.of("place-protagonist", Integer.class)
            .field("placed", it -> it, Form.whole("Protagonists placed so far"));

    static final Declaration<UnitId> TAKE_HINT = Forms.aboutUnit("take-hint");

    static final Declaration<Integer> LOOK =
            Declaration.of("look", Integer.class).field("left", it -> it, Form.whole("looks, this one included"));

    static final Declaration<UnitId> SUBSTITUTE = Forms.aboutUnit("substitute");

    static final Declaration<Go> LEAD_KING =
            Declaration.of("lead-king", Go.class).field("unit", Go::unit, UNIT).field("to", Go::to, AREA);

    public static final Kinds ALL =
            Kinds.none().withDecisions(LAY_TOKEN, PLACE_PROTAGONIST, TAKE_HINT, LOOK, SUBSTITUTE, LEAD_KING);

    private Decisions() {}
}
