package io.github.hasard.unpourtous.internal.rules.rolls;

import io.github.hasard.game.Declaration;
import io.github.hasard.game.Kinds;
import io.github.hasard.unpourtous.internal.world.Forms;
import io.github.hasard.unpourtous.skirmish.Who;
import io.vavr.control.Option;

/** The kinds of the decisions that follow a roll. */
public final class RollDecisions {
    record Shown(Who fighter, Check check, int rolled) {}

    static final Declaration<Shown> ROLL_AGAIN = afterARoll("roll-again");
    static final Declaration<Shown> SPEND_PANACHE = afterARoll("spend-panache");

    public static final Kinds ALL = Kinds.none().withDecisions(ROLL_AGAIN, SPEND_PANACHE);

    private RollDecisions() {}

    private static Declaration<Shown> afterARoll(String kind) {
        return Declaration.of(kind, Shown.class)
                .field("fighter", Shown::fighter, Forms.WHO)
                .field("trial", it -> it.check.trial(), Forms.TRIAL)
                .field("about", it -> it.check.about().words(), Forms.TEXT)
                .field("other", it -> it.check.about().fighter(), Forms.WHO.orNull())
                .field("needed", it -> it.check.need(), Forms.PIPS)
                .field("toKeepMoving", it -> Option.when(it.check.also() > 0, it.check.also()), Forms.PIPS.orNull())
                .field("rolled", Shown::rolled, Forms.PIPS);
    }
}
