package io.github.hasard.unpourtous.internal.rules.status;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;

/** Something simple happens to a fighter: it is told, and changes him as its name says. */
public record StatusChange(FighterId who, FieldEvent.Fate fate) implements FieldEffect {
    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        flow.emit(new FieldEvent.Befell(fighter.who(), fate));
        return field.with(
                switch (fate) {
                    case STOOD_UP -> fighter.minus(Status.LYING);
                    case LAY_DOWN, DIVED, KNOCKED_DOWN -> fighter.plus(Status.LYING);
                    case KNOCKED_OUT -> fighter.plus(Status.LYING).plus(Status.UNCONSCIOUS);
                    case CAME_ROUND -> fighter.minus(Status.UNCONSCIOUS);
                    case DROPPED_ARMS -> fighter.withGear(fighter.gear().map(gear -> gear.withDropped(true)));
                    case REARMED -> fighter.withGear(fighter.gear().map(gear -> gear.withDropped(false)));
                    case SHAKEN -> fighter.withPluck(fighter.pluck() - 1);
                    case LAMED -> fighter.plus(Status.LAMED);
                    case OUT_OF_ACTION -> fighter.plus(Status.OUT_OF_ACTION);
                    case DEPARTED -> fighter.plus(Status.DEPARTED);
                    case STUMBLED, BALKED, CHALLENGED, CAUGHT_A_STRAY, SHRUGGED_OFF, TRAPPED, REFUSED -> fighter;
                });
    }

    @Override
    public String describe() {
        return who + " " + fate.words();
    }
}
