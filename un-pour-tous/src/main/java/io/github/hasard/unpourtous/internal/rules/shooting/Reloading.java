package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.combat.Discharge;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.warband.Moment;

/** The quiet turns that load and clean a weapon. */
public final class Reloading {
    private static final Statuses BUSY = Statuses.of(Status.FIRED, Status.FOUGHT, Status.SPENT);

    private Reloading() {}

    /** A fighter at the end of a turn, who has loaded or else cleaned one weapon if the turn left him time. */
    public static Fighter tend(Battlefield field, Fighter fighter, Flow<World> flow) {
        if (!fighter.isAwake() || fighter.statuses().hasAny(BUSY)) {
            return fighter;
        }
        boolean still = !fighter.is(Status.MOVED);
        int empty = find(fighter, Load.EMPTY);
        int fouled = find(fighter, Load.FOULED);
        if (empty >= 0 && (still || Skills.actAt(field, fighter, Moment.RELOADING))) {
            return Discharge.handled(fighter, empty, Load.READY, FieldEvent.Handling.LOADED, flow);
        }
        return fouled >= 0 && still
                ? Discharge.handled(fighter, fouled, Load.EMPTY, FieldEvent.Handling.CLEANED, flow)
                : fighter;
    }

    private static int find(Fighter fighter, Load load) {
        for (int i = 0; i < fighter.gear().size(); i++) {
            if (fighter.gear().get(i).load() == load && !fighter.gear().get(i).dropped()) {
                return i;
            }
        }
        return -1;
    }
}
