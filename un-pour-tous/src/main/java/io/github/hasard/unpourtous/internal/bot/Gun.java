package io.github.hasard.unpourtous.internal.bot;

import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * A weapon that a fighter has ready to shoot or throw.
 *
 * @param reach between centres
 */
record Gun(Fighter shooter, Weapon weapon, int reach) {
    static @Nullable Gun of(Battlefield field, Fighter shooter) {
        Seq<Gear> gear = shooter.gear();
        for (int i = gear.size() - 1; i >= 0; i--) {
            if (gear.get(i).canShoot()) {
                Weapon weapon = gear.get(i).weapon();
                return new Gun(
                        shooter,
                        weapon,
                        weapon.reach(shooter.profile().strength())
                                + field.table().scale().base());
            }
        }
        return null;
    }

    /** Whether he could shoot it after using so much of his move. */
    boolean isSteadyAfter(int moved) {
        return moved <= (weapon.is(Trait.MOVE_OR_FIRE) ? 0 : shooter.pace() / 2);
    }

    /** What a shot with nothing in its way would take from a target. */
    double harm(Appraisal at, Fighter target) {
        return Worth.chance(shooter.profile().shooting())
                * (target.is(Status.LYING) ? 0.5 : 1)
                * at.hit(weapon.shotStrength(shooter.profile().strength()), target);
    }
}
