package io.github.hasard.joan.internal.rules.liberation;

import static io.github.hasard.joan.internal.world.words.Forms.AREA;
import static io.github.hasard.joan.internal.world.words.Forms.PURSE;
import static io.github.hasard.joan.internal.world.words.Forms.TEXT;
import static io.github.hasard.joan.internal.world.words.Forms.UNIT;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.joan.army.Purse;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioMove.Bribe;
import io.github.hasard.joan.internal.world.words.Forms;

/** The kinds and fields of the decisions at the Liberation. */
public final class Decisions {
    static final Declaration<String> HIDE_TOKEN =
            Declaration.of("hide-token", String.class).field("token", it -> it, TEXT);

    static final Declaration<SiteTokens> SOOTHSAYER =
            Declaration.of("soothsayer", SiteTokens.class).field("faceDown", SiteTokens::faceDown, AREA.list());

    static final Declaration<UnitId> ASSIGN = Forms.aboutUnit("assign");

    static final Declaration<UnitId> IMPRISON = Forms.aboutUnit("imprison");

    static final Declaration<UnitId> COME_OUT = Forms.aboutUnit("come-out");

    static final Declaration<UnitId> LURE = Forms.aboutUnit("lure");

    static final Declaration<Tracking.Chase> CHASE = Declaration.of("chase", Tracking.Chase.class)
            .field("unit", Tracking.Chase::tracker, UNIT)
            .field("quarry", Tracking.Chase::quarry, UNIT.list());

    static final Declaration<Bribe> BID =
            Declaration.of("bid", Bribe.class).field("unit", Bribe::unit, UNIT).field("troop", Bribe::troop, UNIT);

    static final Declaration<Purse> MOVE_RALLY_POINT =
            Declaration.of("move-rally-point", Purse.class).field("cost", it -> it, PURSE);

    public static final Kinds ALL = Kinds.none()
            .withDecisions(HIDE_TOKEN, SOOTHSAYER, ASSIGN, IMPRISON, COME_OUT, LURE, CHASE, BID, MOVE_RALLY_POINT);

    private Decisions() {}
}
