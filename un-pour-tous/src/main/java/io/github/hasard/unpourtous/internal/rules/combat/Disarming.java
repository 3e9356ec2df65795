package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * A fighter loses the weapon in his main hand, or the other if that is gone. Outside a fight it is the first that he has.
 *
 * @param by the foe whose Fine Lame does it, if it is that
 */
public record Disarming(@Nullable FighterId by, FighterId who) implements FieldEffect {
    /** Whether the face of an attacking die disarms. */
    static boolean isDealt(Battlefield field, Fighter striker, Weapon weapon, int face) {
        return face > Check.SIX - Skills.gets(field, striker, Moment.HITTING_IN_MELEE) && !weapon.is(Trait.PISTOL);
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        Seq<Weapon> held = fighter.grip()
                .<Seq<Weapon>>map(grip -> Array.of(grip.main()).appendAll(grip.off()))
                .getOrElse(() -> fighter.gear().map(Gear::weapon));
        for (Weapon weapon : held) {
            int index = fighter.gear()
                    .indexWhere(gear -> !gear.dropped() && gear.weapon().equals(weapon));
            if (index >= 0) {
                if (by != null) {
                    Fighter striker = field.fighter(by);
                    flow.emit(new FightEvent.Disarmed(
                            striker.who(),
                            fighter.who(),
                            Skills.reason(field, striker, Moment.HITTING_IN_MELEE, null)));
                }
                flow.emit(new FieldEvent.Handled(fighter.who(), weapon.name(), FieldEvent.Handling.DISARMED));
                return field.with(fighter.withGear(fighter.gear().update(index, gear -> gear.withDropped(true))));
            }
        }
        return field;
    }

    @Override
    public String describe() {
        return who + " drops a weapon";
    }
}
