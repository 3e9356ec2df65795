package io.github.hasard.unpourtous.skirmish;

import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.words.Labels;
import io.github.hasard.unpourtous.rules.Figure;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Something that a shot must get past, with a roll of its own.
 *
 * @param name what it is, for the narration
 * @param roll what the shot needs to pass it
 * @param distance how far it is from the shooter, in hundredths of an inch
 * @param body the fighter who is hit if the roll fails, when it is one
 */
public record Obstruction(String name, int roll, int distance, Option<FighterId> body) {
    /** All that is in the way of a shot at a target who is in sight, nearest first. */
    public static Seq<Obstruction> between(Battlefield field, Fighter shooter, Fighter target) {
        int range = shooter.at().distanceTo(target.at());
        Seq<Obstruction> found = field.table()
                .cover(shooter.at(), field.eyeLevel(shooter), target.at())
                .map(cover -> new Obstruction(
                        cover.feature().name(), cover.feature().cover(), cover.distance(), Option.none()));
        for (Fighter other :
                Loops.those(about(field, shooter, target), other -> screens(field, other, shooter, target))) {
            int distance = shooter.at().distanceTo(other.at());
            found = found.append(new Obstruction(
                    other.toString(), field.figure(Figure.MODEL_IN_THE_WAY_ROLL), distance, Option.some(other.id())));
        }
        found = found.length() > 1 ? found.sortBy(Obstruction::distance) : found;
        for (Fighter friend : field.foes(target)
                .filter(foe -> isFighting(field, foe, shooter, target))
                .minBy(foe -> foe.at().squareTo(shooter.at()))) {
            found = found.append(new Obstruction(
                    friend + " in the fight", field.figure(Figure.INTO_A_FIGHT_ROLL), range, Option.some(friend.id())));
        }
        return target.is(Status.LYING)
                ? found.append(new Obstruction(
                        Labels.LYING_TARGET, field.figure(Figure.LYING_TARGET_ROLL), range, Option.none()))
                : found;
    }

    /** Whether a shot could hit one of the shooter's own side: one is in the way, or fighting the target. */
    public static boolean endangersFriends(Battlefield field, Fighter shooter, Fighter target) {
        for (Fighter other : about(field, shooter, target)) {
            if (other.side() == shooter.side()
                    && (isFighting(field, other, shooter, target) || screens(field, other, shooter, target))) {
                return true;
            }
        }
        return false;
    }

    /** All who could be in the line of fire or against the target, and some others. */
    private static Iterable<Fighter> about(Battlefield field, Fighter shooter, Fighter target) {
        return field.near(
                shooter.at().part(target.at(), 1, 2),
                shooter.at().distanceTo(target.at()) / 2
                        + 2 * field.table().scale().base());
    }

    private static boolean isFighting(Battlefield field, Fighter friend, Fighter shooter, Fighter target) {
        return field.areEngaged(friend, target)
                && friend.isAwake()
                && !friend.id().equals(shooter.id());
    }

    private static boolean screens(Battlefield field, Fighter other, Fighter shooter, Fighter target) {
        if (!other.at().isNearLine(field.table().scale().radius(), shooter.at(), target.at())
                || !other.isStanding()
                || other.isApart()
                || other.id().equals(target.id())
                || field.isWithin(Battlefield.TOUCH, other, shooter)
                || field.areEngaged(other, target)) {
            return false;
        }
        int eye = field.eyeLevel(shooter);
        int chest = (target.elevation() + field.eyeLevel(target)) / 2;
        int height = eye
                + (chest - eye)
                        * shooter.at().distanceTo(other.at())
                        / shooter.at().distanceTo(target.at());
        return height >= other.elevation() && height <= field.eyeLevel(other);
    }
}
