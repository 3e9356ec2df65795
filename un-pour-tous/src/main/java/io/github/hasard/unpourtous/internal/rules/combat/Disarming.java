package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Grip;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;

/** Fine Lame: a fighter loses the weapon in his main hand, or the other if that is gone. */
record Disarming(FighterId by, FighterId who) implements Rule {
    /** Whether the face of an attacking die disarms. */
    static boolean isDealt(Fighter striker, Weapon weapon, int face) {
        return face > Check.SIX - striker.gets(Moment.HITTING_IN_MELEE) && !weapon.is(Trait.PISTOL);
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        Grip grip = fighter.grip().get();
        for (Weapon weapon : Array.of(grip.main()).appendAll(grip.off())) {
            int index = fighter.gear()
                    .indexWhere(gear -> !gear.dropped() && gear.weapon().equals(weapon));
            if (index >= 0) {
                Fighter striker = field.fighter(by);
                flow.emit(new FightEvent.Disarmed(
                        striker.who(), fighter.who(), striker.member().reasonAt(Moment.HITTING_IN_MELEE)));
                flow.emit(new FieldEvent.Handled(fighter.who(), weapon.name(), FieldEvent.Handling.DISARMED));
                return field.with(fighter.withGear(fighter.gear().update(index, gear -> gear.withDropped(true))));
            }
        }
        return field;
    }
}
