package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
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
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;

/** What firing or throwing a weapon leaves it like, misfires included. */
public final class Discharge {
    private Discharge() {}

    /** Uses the weapon at an index of a fighter's gear, given his roll to hit. */
    public static Battlefield of(Battlefield field, Fighter fighter, int index, int roll, Flow<World> flow) {
        Weapon weapon = fighter.gear().get(index).weapon();
        if (roll == 1 && weapon.is(Trait.MISFIRE)) {
            flow.emit(new FieldEvent.Handled(fighter.who(), weapon.name(), FieldEvent.Handling.MISFIRED));
            int need = field.figure(Figure.MISFIRE_ROLL);
            flow.then(Check.of(
                    fighter.id(),
                    Trial.MISFIRE,
                    Topic.NONE,
                    need,
                    new HangingFire(fighter.id(), index),
                    new Fouling(fighter.id(), index)));
            return field;
        } else if (weapon.is(Trait.THROWN)) {
            return field.with(fighter.withGear(fighter.gear().removeAt(index)));
        }
        return weapon.is(Trait.SLOW_RELOAD) ? field.with(loaded(fighter, index, Load.EMPTY)) : field;
    }

    /** A fighter who has loaded, cleaned or fouled the weapon at an index of his gear, which is told. */
    public static Fighter handled(
            Fighter fighter, int index, Load load, FieldEvent.Handling handling, Flow<World> flow) {
        flow.emit(new FieldEvent.Handled(
                fighter.who(), fighter.gear().get(index).weapon().name(), handling));
        return loaded(fighter, index, load);
    }

    private static Fighter loaded(Fighter fighter, int index, Load load) {
        return fighter.withGear(
                fighter.gear().update(index, fighter.gear().get(index).with(load)));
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
            return field.with(handled(field.fighter(who), index, Load.FOULED, FieldEvent.Handling.FOULED, flow));
        }
    }
}
