package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The inch that a fighter steps, or is pushed, out of a fight. Control zones do not stop it.
 *
 * @param from those whom it must take him further from
 */
public record Footwork(PathJudge mover, Seq<Fighter> from, boolean pushed) {
    private static final int[] SWERVES = {0, 1, -1, 2, -2};

    public static Footwork step(Battlefield field, Fighter fighter, Seq<Fighter> from) {
        return new Footwork(PathJudge.unhindered(field, fighter, field.figure(Figure.MANOEUVRE)), from, false);
    }

    public static Footwork push(Battlefield field, Fighter winner, Fighter foe) {
        return new Footwork(PathJudge.unhindered(field, foe, field.figure(Figure.MANOEUVRE)), Array.of(winner), true);
    }

    /** The straightest legal spot among a few directions. */
    public Option<Point> straightest() {
        return useful(spot -> true).headOption();
    }

    /** The straightest legal spot, and the straightest at which he falls or something else comes of it. */
    public Seq<Point> useful(Predicate<Point> eventful) {
        Point here = mover.fighter.at();
        Point threat = from.get(0).at().part(from.get(from.length() - 1).at(), 1, 2);
        Point back = here.part(threat, -Inches.ONE, 10);
        Array<Point> spots = Array.empty();
        for (int swerve : SWERVES) {
            Point spot = here.towards(back.turnedAbout(here, swerve), mover.allowance);
            boolean more = eventful.test(spot) || (pushed && falls(spot));
            if ((more || spots.isEmpty()) && judge(spot) == null) {
                spots = spots.append(spot);
                if (more) {
                    break;
                }
            }
        }
        return spots;
    }

    public @Nullable PathFault judge(Point to) {
        Point here = mover.fighter.at();
        if (!mover.table.holds(to)) {
            return PathFault.OFF_THE_TABLE;
        } else if (!here.isWithin(mover.allowance, to)
                || (pushed && here.isWithin(mover.allowance - Battlefield.TOUCH, to))
                || Loops.any(from, foe -> foe.at().squareTo(to) <= foe.at().squareTo(here))) {
            return PathFault.NOT_AWAY;
        } else if (mover.meetsBase(here, to)) {
            return PathFault.BASE_IN_THE_WAY;
        } else if (!mover.canWalk(here, to)) {
            return pushed && landing(to).isDefined() ? null : PathFault.TERRAIN;
        }
        return (mover.touched(to) != null || mover.intrudes(to)) ? PathFault.CONTACT : null;
    }

    /** Whether going to a legal spot means going over an edge. */
    public boolean falls(Point to) {
        return !mover.canWalk(mover.fighter.at(), to);
    }

    /** The step that takes him to a legal spot. */
    public Step<World> to(Point spot) {
        Fighter fighter = mover.fighter;
        if (!falls(spot)) {
            return Travel.shift(fighter.id(), pushed ? FieldEvent.Gait.PUSHED : FieldEvent.Gait.STEPPING, spot);
        }
        Point landing = landing(spot).get();
        return Fall.from(
                mover.field,
                fighter.id(),
                from.head().id(),
                landing,
                fighter.elevation() - mover.table.heightAt(landing));
    }

    private Option<Point> landing(Point to) {
        return mover.table.isDrop(mover.fighter.at(), to)
                ? Fall.spot(mover.field, mover.fighter, to, mover.table.heightAt(to))
                : Option.none();
    }
}
