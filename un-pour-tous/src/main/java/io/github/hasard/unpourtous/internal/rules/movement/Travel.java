package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Point;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * A fighter goes along a path that is known to be legal.
 *
 * @param cost what it takes from this turn's move
 */
public record Travel(FighterId who, FieldEvent.Gait gait, Seq<Point> path, int cost) implements FieldEffect {
    /** A walk or a crawl. Outside the movement phase it is an extra, and costs nothing. */
    public static Travel walk(Battlefield field, Fighter fighter, Seq<Point> path) {
        int cost = field.phase() == Phase.MOVEMENT ? PathJudge.cost(field, fighter, path) : 0;
        return new Travel(
                fighter.id(),
                fighter.is(Status.LYING) ? FieldEvent.Gait.CRAWLING : FieldEvent.Gait.WALKING,
                path,
                cost);
    }

    /** A change of place that is no part of his move. */
    public static Travel shift(FighterId who, FieldEvent.Gait gait, Point to) {
        return new Travel(who, gait, Array.of(to), 0);
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        if (path.isEmpty()) {
            return field;
        }
        Fighter fighter = field.fighter(who);
        flow.emit(new FieldEvent.Moved(fighter.who(), gait, fighter.at(), path));
        if (gait != FieldEvent.Gait.DEPLOYING) {
            AtMoment.after(field, new Moments.Moved(who, gait, fighter.at()), flow);
        }
        return field.placing(fighter.withMoved(fighter.moved() + cost).plus(Status.MOVED), path.last());
    }

    @Override
    public String describe() {
        return who + " goes to " + path.mkString(", then ");
    }
}
