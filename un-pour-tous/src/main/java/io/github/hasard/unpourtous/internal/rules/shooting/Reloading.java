package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Load;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Statuses;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;

/** What using a weapon leaves it like, and the quiet turns that put it right. */
public final class Reloading {
    private static final Statuses BUSY = Statuses.of(Status.FIRED, Status.FOUGHT, Status.SPENT);

    private Reloading() {}

    /** Uses the weapon at an index of a fighter's gear, given his roll to hit. */
    public static Battlefield discharge(Battlefield field, Fighter fighter, int index, int roll, Flow<World> flow) {
        Weapon weapon = fighter.gear().get(index).weapon();
        if (roll == 1 && weapon.is(Trait.MISFIRE)) {
            flow.emit(new FieldEvent.Handled(fighter.who(), weapon.name(), FieldEvent.Handling.MISFIRED));
            int need = field.figure(Figure.MISFIRE_ROLL);
            flow.then(Check.of(
                    fighter.id(),
                    Trial.MISFIRE,
                    "",
                    need,
                    new HangingFire(fighter.id(), index),
                    new Fouling(fighter.id(), index)));
            return field;
        } else if (weapon.is(Trait.THROWN)) {
            return field.with(fighter.withGear(fighter.gear().removeAt(index)));
        }
        return weapon.is(Trait.SLOW_RELOAD) ? field.with(loaded(fighter, index, Load.EMPTY)) : field;
    }

    /** A fighter at the end of a turn, who has loaded or else cleaned one weapon if the turn left him time. */
    public static Fighter tend(Fighter fighter, Flow<World> flow) {
        if (!fighter.isAwake() || fighter.statuses().hasAny(BUSY)) {
            return fighter;
        }
        boolean still = !fighter.is(Status.MOVED);
        int empty = find(fighter, Load.EMPTY);
        int fouled = find(fighter, Load.FOULED);
        if (empty >= 0 && (still || fighter.actsAt(Moment.RELOADING))) {
            return told(loaded(fighter, empty, Load.READY), empty, FieldEvent.Handling.LOADED, flow);
        }
        return fouled >= 0 && still
                ? told(loaded(fighter, fouled, Load.EMPTY), fouled, FieldEvent.Handling.CLEANED, flow)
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

    private static Fighter loaded(Fighter fighter, int index, Load load) {
        return fighter.withGear(
                fighter.gear().update(index, fighter.gear().get(index).with(load)));
    }

    private static Fighter told(Fighter fighter, int index, FieldEvent.Handling handling, Flow<World> flow) {
        flow.emit(new FieldEvent.Handled(
                fighter.who(), fighter.gear().get(index).weapon().name(), handling));
        return fighter;
    }

    /** The gun stays loaded, for the next turn. */
    private record HangingFire(FighterId who, int index) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            if (!Correction.MISFIRE.isIn(field.rules())) {
                return field;
            }
            Fighter fighter = field.fighter(who);
            Gear gun = fighter.gear().get(index);
            flow.emit(new FieldEvent.HungFire(fighter.who(), gun.weapon().name()));
            return field.with(fighter.withGear(fighter.gear().update(index, gun.withMisfired(true))));
        }
    }

    private record Fouling(FighterId who, int index) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            return field.with(
                    told(loaded(field.fighter(who), index, Load.FOULED), index, FieldEvent.Handling.FOULED, flow));
        }
    }
}
