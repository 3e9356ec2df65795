package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.duel.DuelResult;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.rules.victory.Victory;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.Confluence;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Stakes;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.control.Option;

/** Removes those who have no wounds left, decides the duels that this ends, and ends the game if a side has nobody. */
public enum Casualties implements FieldEffect, Confluence {
    COUNT;

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Battlefield after = field;
        boolean heard = false;
        for (Side side : Side.values()) {
            for (Fighter fighter : field.membersOf(side)) {
                if (fighter.wounds() == 0 && fighter.isInPlay()) {
                    after = new StatusChange(fighter.id(), FieldEvent.Fate.OUT_OF_ACTION).apply(after, flow);
                    AtMoment.after(field, new Moments.Felled(fighter.id()), flow);
                    heard = World.hooks(field).hears(Moments.Felled.class);
                }
            }
        }
        if (heard) { // The answers come first, and may fell others.
            flow.then(this);
            return after;
        }
        for (Fighter before : field.membersOf(Side.FIRST)) {
            if (before.duel().isDefined()) {
                after = DuelResult.judge(after, after.fighter(before.id()), flow);
            }
        }
        if (after.stakes() == Stakes.HONOUR) {
            return after;
        }
        boolean first = fightsOn(after, Side.FIRST);
        boolean second = fightsOn(after, Side.SECOND);
        if (!first && !second) {
            return Victory.end(
                    after, "defeat", Option.none(), "Nobody is left on either side: the game is drawn.", flow);
        }
        return first && second
                ? after
                : Victory.lose(after, first ? Side.SECOND : Side.FIRST, "defeat", "no enemy is left to fight", flow);
    }

    private static boolean fightsOn(Battlefield field, Side side) {
        return Loops.anyOf(field.membersOf(side), fighter -> fighter.isInPlay() && !fighter.is(Status.LEAVING));
    }

    @Override
    public String describe() {
        return "those with no wounds left are out of action";
    }
}
