package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** Finds legal paths to where a fighter might want to be. It is quick rather than thorough, and may find none. */
public record Pathfinder(PathJudge mover) {
    private static final int MOST_LEGS = 5;
    private static final int SHORTEST_LEG = 15;

    /** How far apart a charge leaves the two bases: inside touching, with room for rounding either way. */
    private static final int CONTACT_GAP = 3;

    /** Swerves, in twelfths of a circle, in the order tried. */
    private static final int[] SWERVES = {1, -1, 2, -2, 3, -3};

    /** A walk of at most some length towards a goal, round terrain and bases; empty if he can get no nearer. */
    public Seq<Point> towards(Point goal, int budget) {
        Array<Point> path = Array.empty();
        Point here = mover.fighter.at();
        int left = Math.min(budget, mover.allowance);
        int useful = 0;
        while (path.size() < MOST_LEGS && left >= SHORTEST_LEG && !here.equals(goal)) {
            Point waypoint = mover.table.waypoint(here, goal);
            Point next = leg(here, waypoint, goal, left);
            if (here.isWithin(SHORTEST_LEG, next) && !next.equals(goal)) {
                break;
            }
            left -= mover.cost(here, next, null);
            path = path.append(next);
            useful = next.squareTo(waypoint) < here.squareTo(waypoint) ? path.size() : useful;
            here = next;
        }
        // Sidesteps that lead nowhere are left off, unless he can do nothing else.
        path = path.take(Math.max(1, useful));
        while (!path.isEmpty() && mover.walk(path) != null) {
            path = path.init();
        }
        return path;
    }

    /** Straight for a waypoint; or, if a base or a zone is in the way short of the goal, just past it to one side. */
    private Point leg(Point here, Point waypoint, Point goal, int left) {
        Point aim = here.isWithin(left, waypoint) ? waypoint : here.towards(waypoint, left);
        int headway = mover.headway(here, aim);
        if (headway == here.distanceTo(aim)) {
            return stride(here, aim, left);
        }
        Point stop = here.towards(aim, headway);
        if (stop.isWithin(mover.base + mover.field.figure(Figure.CONTROL_ZONE) + SHORTEST_LEG, goal)) {
            return stride(here, stop, left);
        } else if (headway > 2 * mover.base) {
            return stride(here, here.towards(aim, headway - mover.base), left);
        }
        for (int swerve : SWERVES) {
            int length = mover.base * 3 / 2 + (Math.abs(swerve) == 1 ? headway : 0);
            Point aside = here.towards(aim, Math.min(left, length)).turnedAbout(here, swerve);
            if (mover.headway(here, aside) == here.distanceTo(aside) && mover.canWalk(here, aside)) {
                return stride(here, aside, left);
            }
        }
        return stride(here, stop, left);
    }

    /** As far along a line as the ground and the move allow. */
    private Point stride(Point here, Point aim, int left) {
        Point end = aim;
        for (int excess = mover.cost(here, end, null) - left; excess > 0; excess = mover.cost(here, end, null) - left) {
            end = here.towards(aim, Math.max(0, here.distanceTo(end) - excess / 2 - 2));
        }
        while (!here.isWithin(SHORTEST_LEG, end) && !mover.canWalk(here, end)) {
            end = here.part(end, 2, 3);
        }
        return end;
    }

    /** A straight walk away from a threat, or as nearly away as there is room for; empty if there is none. */
    Seq<Point> awayFrom(Point threat) {
        Point here = mover.fighter.at();
        Point back = here.towards(threat, -mover.allowance);
        for (int i = -1; i < SWERVES.length - 2; i++) {
            Point aim = back.turnedAbout(here, i < 0 ? 0 : SWERVES[i]);
            Point end = stride(here, here.towards(aim, mover.headway(here, aim)), mover.allowance);
            if (!here.isWithin(mover.allowance / 3, end) && mover.walk(Array.of(end)) == null) {
                return Array.of(end);
            }
        }
        return Array.empty();
    }

    /** A walk that ends exactly at a spot, straight or by one corner; empty if none is legal. */
    Seq<Point> to(Point spot) {
        Seq<Point> straight = Array.of(spot);
        PathFault foul = mover.walk(straight);
        if (foul != PathFault.TERRAIN) {
            return foul == null ? straight : Array.empty();
        }
        Seq<Point> round = Array.of(mover.table.waypoint(mover.fighter.at(), spot), spot);
        return mover.walk(round) == null ? round : Array.empty();
    }

    /** A path that ends against an enemy's base: head on if possible, then by a corner, then at his flanks. */
    public Seq<Point> charge(Fighter target) {
        Point here = mover.fighter.at();
        Point centre = target.at();
        Seq<Point> path = Array.of(contact(target, here));
        PathFault foul = mover.charge(target, path);
        if (foul == null || foul == PathFault.TOO_FAR) {
            return foul == null ? path : Array.empty();
        } else if (foul == PathFault.TERRAIN) {
            Point corner = mover.table.waypoint(here, centre);
            path = Array.of(corner, contact(target, corner));
            if (mover.charge(target, path) == null) {
                return path;
            }
        }
        for (int swerve : SWERVES) {
            Point flank = here.turnedAbout(centre, swerve + Integer.signum(swerve));
            path = Math.abs(swerve) == 1
                    ? Array.of(contact(target, flank))
                    : Array.of(
                            centre.towards(here.turnedAbout(centre, swerve), mover.base * 2), contact(target, flank));
            if (mover.charge(target, path) == null) {
                return path;
            }
        }
        return Array.empty();
    }

    Point contact(Fighter target, Point from) {
        return target.at().towards(from, mover.base + CONTACT_GAP);
    }
}
