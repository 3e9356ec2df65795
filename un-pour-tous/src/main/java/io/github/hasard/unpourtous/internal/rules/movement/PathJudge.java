package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.geometry.Roots;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Table;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The judge of one fighter's paths, among the terrain and the bases around him. A null foul means a legal path. */
public final class PathJudge {
    static final int MOST_POINTS = 32;
    private static final int USUAL_CROWD = 12;

    final Battlefield field;
    final Fighter fighter;
    final Table table;
    final int allowance;
    final int base;
    private final boolean hardy;

    /** Those near enough to matter, and how near to each centre he may come unless he charges him. */
    private Fighter[] near = new Fighter[USUAL_CROWD];

    private int[] keepOut = new int[USUAL_CROWD];
    private int count;

    // The last leg that the terrain was found to allow: a path that has just been found is judged next.
    private @Nullable Point walkedFrom;
    private @Nullable Point walkedTo;

    private PathJudge(Battlefield field, Fighter fighter, int allowance, boolean heedsZones) {
        this.field = field;
        this.fighter = fighter;
        this.allowance = allowance;
        table = field.table();
        base = table.scale().base();
        hardy = isHardy(field, fighter);

        int zone = base + field.figure(Figure.CONTROL_ZONE);
        int horizon = allowance + zone + 2 * base + Inches.ONE;
        for (Fighter other : field.near(fighter.at(), horizon)) {
            if (!other.id().equals(fighter.id())) {
                if (count == near.length) {
                    near = Arrays.copyOf(near, 3 * count);
                    keepOut = Arrays.copyOf(keepOut, near.length);
                }
                boolean guards = heedsZones && other.side() != fighter.side() && field.holdsGround(other);
                // One who starts inside a zone may stay or leave, but may not press further in.
                keepOut[count] = guards ? Math.min(zone, other.at().distanceTo(fighter.at()) - 1) : 0;
                near[count++] = other;
            }
        }
    }

    public static PathJudge of(Battlefield field, Fighter fighter, int allowance) {
        return new PathJudge(field, fighter, allowance, true);
    }

    /** A mover whom control zones do not stop: a duellist, or one who has won a fight. */
    public static PathJudge unhindered(Battlefield field, Fighter fighter, int allowance) {
        return new PathJudge(field, fighter, allowance, false);
    }

    public @Nullable PathFault walk(Seq<Point> path) {
        PathFault foul = route(path, null, null);
        return foul == null && touched(path.last()) != null ? PathFault.CONTACT : foul;
    }

    /** Judges the path alone; whether he may charge that enemy at all is for {@link #mayCharge}. */
    public @Nullable PathFault charge(Fighter target, Seq<Point> path) {
        if (!path.isEmpty() && table.holds(path.last()) && !touches(path.last(), target)) {
            return PathFault.NO_CONTACT;
        }
        return route(path, null, target);
    }

    public @Nullable PathFault mayCharge(Fighter target) {
        return (!field.areOpposed(fighter, target) || field.areEngaged(fighter, target))
                ? PathFault.NO_TARGET
                : field.picksOut(fighter, target) ? null : PathFault.UNSEEN;
    }

    @Nullable
    PathFault cross(Feat feat, Seq<Point> path) {
        Fighter target = path.isEmpty() || !table.holds(path.last()) ? null : touched(path.last());
        PathFault foul = route(path, feat, target);
        if (foul != null) {
            return foul;
        } else if (path.size() > 1 && !hasRoom(path.get(path.size() - 2))) {
            return PathFault.CONTACT;
        }
        return target == null ? null : mayCharge(target);
    }

    private @Nullable PathFault route(Seq<Point> path, @Nullable Feat feat, @Nullable Fighter target) {
        int legs = path.size();
        if (legs == 0 || legs > MOST_POINTS) {
            return PathFault.NO_PATH;
        }
        int zone = target == null ? 0 : zoneOf(target);
        boolean closing = false;
        int cost = 0;
        Point from = fighter.at();
        for (int i = 0; i < legs; i++) {
            Point to = path.get(i);
            Feat how = i == legs - 1 ? feat : null;
            if (!table.holds(to)) {
                return PathFault.OFF_THE_TABLE;
            }
            cost += cost(from, to, how);
            Point low = how == Feat.SPRING ? to : from;
            if (cost > allowance) {
                return PathFault.TOO_FAR;
            } else if (meetsBase(low, to)) {
                return PathFault.BASE_IN_THE_WAY;
            } else if (how == null ? !canWalk(from, to) : !table.allows(how, from, to)) {
                return how == null ? PathFault.TERRAIN : PathFault.NO_SUCH_FEAT;
            }
            // Once in his target's zone a charger ignores all others, but he must enter it first.
            if (!closing) {
                closing = target != null && zone > 0 && target.at().isNearLine(zone + 1, low, to);
                int open = closing && target != null ? entry(low, to, target.at(), zone + 1) : 0;
                if ((!closing || open > 0) && entersZone(low, closing ? low.towards(to, open) : to, target)) {
                    return PathFault.CONTROL_ZONE;
                }
            }
            from = to;
        }
        return intrudes(from) ? PathFault.CONTACT : null;
    }

    /** Whether a spot is against an enemy whom a duel keeps apart from him: its end must not leave the two engaged. */
    boolean intrudes(Point spot) {
        for (int i = 0; i < count; i++) {
            Fighter other = near[i];
            if (other.side() != fighter.side()
                    && spot.isWithin(base + Battlefield.TOUCH, other.at())
                    && !field.areOpposed(fighter, other)) {
                return true;
            }
        }
        return false;
    }

    /** Whether the terrain allows a leg. */
    boolean canWalk(Point from, Point to) {
        if (!to.equals(walkedTo) || !from.equals(walkedFrom)) {
            if (!table.canWalk(from, to)) {
                return false;
            }
            walkedFrom = from;
            walkedTo = to;
        }
        return true;
    }

    int cost(Point from, Point to, @Nullable Feat feat) {
        return cost(table, fighter, hardy, from, to, feat);
    }

    private static boolean isHardy(Battlefield field, Fighter fighter) {
        return Skills.actAt(field, fighter, Moment.IN_DIFFICULT_GROUND);
    }

    /** What a leg takes from a move. */
    static int cost(Battlefield field, Fighter fighter, Point from, Point to, @Nullable Feat feat) {
        return cost(field.table(), fighter, isHardy(field, fighter), from, to, feat);
    }

    private static int cost(Table table, Fighter fighter, boolean hardy, Point from, Point to, @Nullable Feat feat) {
        if (feat == Feat.CLIMB) {
            return Math.abs(table.heightAt(to) - table.heightAt(from)) * (hardy ? 1 : 2);
        }
        boolean plain = feat != null || hardy || fighter.is(Status.LYING);
        return from.distanceTo(to) + (plain ? 0 : table.difficulty(from, to));
    }

    /** What a walk takes from a move. */
    static int cost(Battlefield field, Fighter fighter, Seq<Point> path) {
        boolean hardy = isHardy(field, fighter);
        int cost = 0;
        for (int i = 0; i < path.size(); i++) {
            cost += cost(field.table(), fighter, hardy, i == 0 ? fighter.at() : path.get(i - 1), path.get(i), null);
        }
        return cost;
    }

    private int zoneOf(Fighter target) {
        for (int i = 0; i < count; i++) {
            if (keepOut[i] > 0 && near[i].id().equals(target.id())) {
                return base + field.figure(Figure.CONTROL_ZONE);
            }
        }
        return 0;
    }

    boolean meetsBase(Point from, Point to) {
        for (int i = 0; i < count; i++) {
            if (near[i].at().isNearLine(base, from, to)) {
                return true;
            }
        }
        return false;
    }

    private boolean entersZone(Point from, Point to, @Nullable Fighter target) {
        for (int i = 0; i < count; i++) {
            Fighter other = near[i];
            if (keepOut[i] > 0
                    && other.at().isNearLine(keepOut[i], from, to)
                    && (target == null || !other.id().equals(target.id()))
                    && (isLevel(other, from) || isLevel(other, to))) {
                return true;
            }
        }
        return false;
    }

    private boolean isLevel(Fighter other, Point spot) {
        return Math.abs(other.elevation() - table.heightAt(spot))
                <= table.scale().stature();
    }

    boolean touches(Point spot, Fighter other) {
        return spot.isWithin(base + Battlefield.TOUCH, other.at())
                && field.areOpposed(fighter, other)
                && isLevel(other, spot);
    }

    /** The first enemy that he would be fighting if he stood at a spot. */
    @Nullable
    Fighter touched(Point spot) {
        for (int i = 0; i < count; i++) {
            if (touches(spot, near[i])) {
                return near[i];
            }
        }
        return null;
    }

    /** Whether he could be put down at a spot, touching no enemy. */
    boolean hasRoom(Point spot) {
        return table.canStand(spot) && !meetsBase(spot, spot) && touched(spot) == null && !intrudes(spot);
    }

    /** How far along a line he can walk before a base or a zone stops him, with a little to spare for rounding. */
    int headway(Point from, Point to) {
        int headway = from.distanceTo(to);
        for (int i = 0; i < count; i++) {
            Fighter other = near[i];
            if (!other.at().isNearLine(Math.max(base + Battlefield.TOUCH, keepOut[i]) + 3, from, to)) {
                continue;
            }
            int body = other.side() == fighter.side() ? base : base + Battlefield.TOUCH;
            int radius = Math.max(body, keepOut[i] > 0 && isLevel(other, from) ? keepOut[i] : 0);
            if (other.at().isNearLine(Math.min(radius + 3, other.at().distanceTo(from) - 1), from, to)) {
                headway = Math.min(headway, entry(from, to, other.at(), radius + 3));
            }
        }
        return headway;
    }

    /** How far along a line it enters a circle that it is known to meet. */
    private static int entry(Point from, Point to, Point centre, int radius) {
        long length = Math.max(1, from.distanceTo(to));
        long along = Roots.quotient(
                (long) (centre.x() - from.x()) * (to.x() - from.x())
                        + (long) (centre.y() - from.y()) * (to.y() - from.y()),
                length);
        long across = Roots.quotient(
                (long) (centre.x() - from.x()) * (to.y() - from.y())
                        - (long) (centre.y() - from.y()) * (to.x() - from.x()),
                length);
        return (int) Math.max(0, along - Roots.ceiling(Math.max(0, (long) radius * radius - across * across)));
    }
}
