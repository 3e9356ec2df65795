package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.game.Refusal;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Gear;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** What a fighter may shoot, and at whom. */
public final class Aiming {
    private static final Refusal NO_TARGET = new Refusal("no-target", "That is no enemy whom he may shoot.");
    private static final Refusal NOT_READY = new Refusal("not-ready", "He has no such weapon loaded and in hand.");
    private static final Refusal UNSTEADY =
            new Refusal("moved-too-far", "He has moved too far this turn to use that weapon.");
    private static final Refusal RANGE = new Refusal("out-of-range", "The target is out of range.");
    private static final Refusal UNSEEN = new Refusal("unseen", "He cannot pick the target out.");
    private static final Refusal FRIENDS =
            new Refusal("friends-in-the-way", "Only those to whom life is cheap shoot past friends or into a fight.");

    private Aiming() {}

    /** Whether his profile lets him shoot at all. */
    public static boolean canShoot(Fighter fighter) {
        return fighter.profile().shooting() <= Check.SIX;
    }

    public static boolean hasShot(Battlefield field, Fighter shooter) {
        return !shots(field, shooter, 1).isEmpty();
    }

    /** His legal shots, up to some number of them. */
    static Seq<SkirmishMove.Shoot> shots(Battlefield field, Fighter shooter, int most) {
        Array<SkirmishMove.Shoot> shots = Array.empty();
        for (int g = 0; g < shooter.gear().size() && canShoot(shooter); g++) {
            Gear gear = shooter.gear().get(g);
            if (!gear.canShoot() || !shooter.isSteadyFor(gear.weapon()) || isRepeated(shooter.gear(), g)) {
                continue;
            }
            int reach = gear.weapon().reach(shooter.profile().strength());
            for (Fighter target : field.enemiesWithin(reach, shooter)) {
                if (judge(field, shooter, gear.weapon(), target) == null) {
                    shots = shots.append(
                            new SkirmishMove.Shoot(target.id(), gear.weapon().key()));
                    if (shots.size() == most) {
                        return shots;
                    }
                }
            }
        }
        return shots;
    }

    private static boolean isRepeated(Seq<Gear> gear, int index) {
        for (int i = 0; i < index; i++) {
            if (gear.get(i).equals(gear.get(index))) {
                return true;
            }
        }
        return false;
    }

    static Option<Refusal> refusal(Battlefield field, Fighter shooter, SkirmishMove.Shoot shoot) {
        int index = ready(shooter, shoot.weapon());
        if (index < 0) {
            return Option.some(NOT_READY);
        }
        Weapon weapon = shooter.gear().get(index).weapon();
        Fighter target = field.find(shoot.target()).getOrNull();
        return Option.of(
                target == null
                        ? NO_TARGET
                        : shooter.isSteadyFor(weapon) ? judge(field, shooter, weapon, target) : UNSTEADY);
    }

    /** Where in his gear the first weapon of a key is that he could shoot, or -1. */
    static int ready(Fighter shooter, String key) {
        return shooter.gear()
                .indexWhere(gear -> gear.canShoot() && gear.weapon().key().equals(key));
    }

    private static @Nullable Refusal judge(Battlefield field, Fighter shooter, Weapon weapon, Fighter target) {
        if (!field.areOpposed(shooter, target)) {
            return NO_TARGET;
        } else if (!field.isWithin(weapon.reach(shooter.profile().strength()), shooter, target)) {
            return RANGE;
        } else if (!field.picksOut(shooter, target)) {
            return UNSEEN;
        }
        return !Skills.actAt(field, shooter, Moment.FRIENDS_IN_THE_WAY)
                        && Obstruction.endangersFriends(field, shooter, target)
                ? FRIENDS
                : null;
    }
}
