package io.github.hasard.unpourtous.internal.rules.duel;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.movement.Moving;
import io.github.hasard.unpourtous.internal.rules.movement.PathJudge;
import io.github.hasard.unpourtous.internal.rules.movement.Pathfinder;
import io.github.hasard.unpourtous.internal.rules.movement.Travel;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Duel;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.FightEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * The moves that honour dictates, made before anyone else's: duellists walk to their salute and then close, with none of
 * the benefits of a charge, and a beaten man makes for the nearest edge.
 */
public enum DuellistsMove implements Rule {
    OBSERVED;

    private static final int MARGIN = 20;

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Battlefield after = field;
        for (Side side : Side.values()) {
            for (Fighter before : Loops.those(field.membersOf(side), Fighter::isApart)) {
                Fighter fighter = after.fighter(before.id());
                if (fighter.duel().isDefined() && fighter.side() == Side.FIRST && !after.isEngaged(fighter)) {
                    after = meet(after, fighter.id(), fighter.duel().get().opponent(), flow);
                } else if (fighter.is(Status.LEAVING) && fighter.isAwake()) {
                    after = leave(rise(after, fighter.id(), flow), fighter.id(), flow);
                }
            }
        }
        return after;
    }

    private static Battlefield meet(Battlefield field, FighterId one, FighterId other, Flow<World> flow) {
        Battlefield after = approach(approach(field, one, other, 2, flow), other, one, 1, flow);
        Fighter first = after.fighter(one);
        Fighter second = after.fighter(other);
        if (!first.duel().get().saluted() && after.gap(first, second) < after.figure(Figure.SALUTE)) {
            flow.emit(new FightEvent.Saluted(first.who(), second.who()));
            return after.with(saluting(first)).with(saluting(second));
        }
        return after.equals(field) ? DuelResult.draw(after, first, second, false, flow) : after;
    }

    private static Fighter saluting(Fighter duellist) {
        return duellist.withDuel(duellist.duel().map(duel -> new Duel(duel.opponent(), duel.terms(), true)));
    }

    /** Takes a duellist his share of the way: one part in {@code shares} of what is left to cover. */
    private static Battlefield approach(
            Battlefield field, FighterId who, FighterId opponent, int shares, Flow<World> flow) {
        Battlefield risen = rise(field, who, flow);
        Fighter duellist = risen.fighter(who);
        Fighter other = risen.fighter(opponent);
        if (!duellist.isStanding() || risen.isEngaged(duellist)) {
            return risen;
        }
        var paths = new Pathfinder(PathJudge.unhindered(risen, duellist, duellist.pace() - duellist.moved()));
        int gap = risen.gap(duellist, other);
        Seq<Point> path = Array.empty();
        if (duellist.duel().get().saluted()) {
            boolean lunges = shares == 1 || gap <= 2 * risen.figure(Figure.MANOEUVRE);
            path = lunges ? paths.charge(other) : path;
            path = path.isEmpty() ? paths.towards(other.at(), lunges ? duellist.pace() : gap / shares) : path;
        } else if (gap >= risen.figure(Figure.SALUTE)) {
            path = paths.towards(other.at(), (gap - risen.figure(Figure.SALUTE)) / shares + MARGIN);
        }
        return Travel.walk(risen, duellist, path).apply(risen, flow);
    }

    private static Battlefield rise(Battlefield field, FighterId who, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        return fighter.isAwake() && fighter.is(Status.LYING) ? Moving.standUp(field, fighter, flow) : field;
    }

    private static Battlefield leave(Battlefield field, FighterId who, Flow<World> flow) {
        Fighter loser = field.fighter(who);
        Table table = field.table();
        Point here = loser.at();
        int inset = table.scale().radius();
        Point exit = Array.of(
                        new Point(inset, here.y()),
                        new Point(table.width() - inset, here.y()),
                        new Point(here.x(), inset),
                        new Point(here.x(), table.depth() - inset))
                .filter(table::canStand)
                .minBy(edge -> table.walkingDistance(here, edge).orElse(Integer.MAX_VALUE))
                .getOrElse(here);
        int left = loser.pace() - loser.moved();
        Seq<Point> path = new Pathfinder(PathJudge.unhindered(field, loser, left)).towards(exit, left);
        Battlefield after = Travel.walk(field, loser, path).apply(field, flow);
        Point end = after.fighter(who).at();
        int toEdge = Math.min(Math.min(end.x(), table.width() - end.x()), Math.min(end.y(), table.depth() - end.y()));
        return toEdge <= inset + MARGIN ? new StatusChange(who, FieldEvent.Fate.DEPARTED).apply(after, flow) : after;
    }
}
