package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.internal.rules.rolls.Bonus;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import org.jspecify.annotations.Nullable;

/**
 * A feat: the walk to its start, the roll, and the landing or the fall.
 *
 * @param contact what follows the landing if it is against an enemy
 */
record FeatAttempt(
        FighterId who, Feat feat, Seq<Point> path, @Nullable Step<World> contact) implements Rule {
    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        flow.then(Travel.walk(field, field.fighter(who), path.init()));
        flow.then(new TakeOff(this));
        return field;
    }

    /** The roll, for a man who has reached the start on his feet. */
    private record TakeOff(FeatAttempt attempt) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter fighter = field.fighter(attempt.who);
            return fighter.isStanding() ? attempt.roll(field, fighter, flow) : field;
        }
    }

    private Battlefield roll(Battlefield field, Fighter fighter, Flow<World> flow) {
        Trial trial = switch (feat) {
            case PASS_OVER -> Trial.PASSING_OVER;
            case CLIMB -> Trial.CLIMBING;
            case SPRING -> Trial.SPRINGING;
        };

        int bonus = Bonus.told(
                field, fighter, feat == Feat.SPRING ? Moment.SPRINGING : Moment.CROSSING, null, trial.purpose(), flow);
        int flawless = field.figure(Figure.FLAWLESS_FEAT_ROLL) - bonus;
        flow.then(new Check(
                who,
                trial,
                Topic.NONE,
                field.figure(Figure.FEAT_ROLL) - bonus,
                contact == null ? flawless : 0,
                feat == Feat.SPRING ? null : Moment.FAILING_TO_CROSS,
                new Landing(this, flawless)));
        return field.with(fighter.plus(Status.MOVED));
    }

    private record Landing(FeatAttempt attempt, int flawless) implements Check.Verdict {
        @Override
        public Battlefield follow(Battlefield field, boolean passed, int natural, int total, Flow<World> flow) {
            Fighter fighter = field.fighter(attempt.who);
            Point to = attempt.path.last();
            if (!passed) {
                flow.then(failure(field, fighter, to));
                return attempt.feat == Feat.SPRING ? field.with(fighter.plus(Status.SPENT)) : field;
            }
            FieldEvent.Gait gait = switch (attempt.feat) {
                case PASS_OVER -> FieldEvent.Gait.PASSING_OVER;
                case CLIMB -> FieldEvent.Gait.CLIMBING;
                case SPRING -> FieldEvent.Gait.SPRINGING;
            };
            int cost = PathJudge.cost(field, fighter, fighter.at(), to, attempt.feat);
            flow.then(new Travel(attempt.who, gait, Array.of(to), cost));
            if (attempt.contact != null) {
                flow.then(attempt.contact);
            } else if (total >= flawless && fighter.moved() + cost < fighter.pace()) {
                flow.then(Moving.of(attempt.who));
            }
            return attempt.feat == Feat.SPRING && total < flawless ? field.with(fighter.plus(Status.SPENT)) : field;
        }

        private Step<World> failure(Battlefield field, Fighter fighter, Point to) {
            Point from = fighter.at();
            int rise = field.table().heightAt(to) - fighter.elevation();
            return switch (attempt.feat) {
                case PASS_OVER -> new StatusChange(attempt.who, FieldEvent.Fate.STUMBLED);
                case CLIMB ->
                    Fall.from(
                            field,
                            attempt.who,
                            attempt.who,
                            rise > 0
                                    ? from
                                    : Fall.spot(field, fighter, to, fighter.elevation() + rise)
                                            .getOrElse(from),
                            Math.abs(rise) / 2);
                case SPRING ->
                    new Fall(
                            attempt.who,
                            attempt.who,
                            Fall.spot(
                                            field,
                                            fighter,
                                            from.part(to, 1, 2),
                                            Math.min(fighter.elevation(), fighter.elevation() + rise))
                                    .getOrElse(from),
                            1,
                            field.figure(Figure.SPRING_FALL_STRENGTH));
            };
        }
    }
}
