package io.github.hasard.unpourtous.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.combat.Concussion;
import io.github.hasard.unpourtous.internal.rules.combat.Hit;
import io.github.hasard.unpourtous.internal.rules.shooting.MeetingACharge;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** The printed rules that wait for a moment. They answer before any skill of the data's and any house rule. */
public final class PrintedHooks {
    private static final Hook<World> COUP_DE_JARNAC = Hook.on(
            Moments.Wounded.class,
            "A wound in a fight from a man with the Coup de Jarnac lames its victim.",
            (world, wound) -> wound.cause() == Moments.Cause.BLADE
                            && Skills.actAt(world.field(), world.fighter(wound.by()), Moment.DRAWING_BLOOD)
                    ? new FighterEffects.Suffer(Whom.of(wound.victim()), FighterEffects.Harm.LAME)
                    : Effect.nothing());

    public static final Seq<Hook<World>> ALL =
            Array.of(Hit.OF_A_FALL, MeetingACharge.HOOK, Concussion.HOOK, COUP_DE_JARNAC);

    private PrintedHooks() {}
}
