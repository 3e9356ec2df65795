package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fighter's move. Standing up, picking something up and preaching leave him the rest of it.
 *
 * @param dash the length of a dash in the shooting phase, or 0 for an ordinary move
 */
public record Moving(FighterId who, int dash) implements Question.About {
    public static Moving of(FighterId who) {
        return new Moving(who, 0);
    }

    @Override
    public String prompt(Battlefield field) {
        return "Move " + field.fighter(who).who();
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    private PathJudge mover(Battlefield field) {
        Fighter fighter = field.fighter(who);
        int left = dash > 0 ? dash : fighter.pace() - fighter.moved();
        return PathJudge.of(
                field, fighter, fighter.is(Status.LYING) ? Math.min(left, field.figure(Figure.CRAWL)) : left);
    }

    private boolean onlyWalks(Fighter fighter) {
        return dash > 0 || fighter.is(Status.LYING);
    }

    @Override
    public Seq<Move> moves(Battlefield field) {
        Fighter fighter = field.fighter(who);
        List<Move> moves = new PathMenu(mover(field)).list(onlyWalks(fighter));
        if (dash == 0) {
            if (fighter.moved() <= fighter.pace() / 2) {
                moves.add(fighter.is(Status.LYING) ? SkirmishMove.Plain.STAND_UP : SkirmishMove.Plain.LIE_DOWN);
            }
            PickingUp.list(field, fighter, moves);
            sermons(field, fighter, moves);
        }
        moves.add(SkirmishMove.Plain.PASS);
        return Array.ofAll(moves);
    }

    private static void sermons(Battlefield field, Fighter preacher, List<Move> moves) {
        if (preacher.actsAt(Moment.PREACHING) && !preacher.is(Status.PREACHED)) {
            field.fighters()
                    .filter(enemy -> field.areOpposed(preacher, enemy)
                            && enemy.isAwake()
                            && enemy.pluck() > field.figure(Figure.LEAST_PLUCK)
                            && field.isWithin(Inches.of(preacher.gets(Moment.PREACHING)), preacher, enemy)
                            && field.picksOut(preacher, enemy))
                    .forEach(enemy -> moves.add(new SkirmishMove.Preach(enemy.id())));
        }
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        PathJudge mover = mover(field);
        if (move instanceof Movement.Walk walk) {
            return PathFault.refusal(mover.walk(walk.path()));
        } else if (move instanceof Movement.GoToGround drop) {
            PathJudge halved = PathJudge.of(field, mover.fighter, mover.allowance - mover.fighter.pace() / 2);
            return PathFault.refusal(onlyWalks(mover.fighter) ? PathFault.ONLY_WALK : halved.walk(drop.path()));
        } else if (move instanceof Movement.Cross cross) {
            return PathFault.refusal(
                    onlyWalks(mover.fighter) ? PathFault.ONLY_WALK : mover.cross(cross.feat(), cross.path()));
        } else if (move instanceof Movement.Charge charge) {
            return PathFault.refusal(onlyWalks(mover.fighter) ? PathFault.ONLY_WALK : judge(mover, charge));
        }
        return moves(field).contains(move)
                ? Option.none()
                : Option.some(new Refusal(
                        "illegal-move",
                        prompt(field) + ": play a listed move, or give a path, as in \"move 12,7.5 14,9\"."));
    }

    private static @Nullable PathFault judge(PathJudge mover, Movement.Charge charge) {
        Fighter target = mover.field.find(charge.target()).getOrNull();
        PathFault foul = target == null ? PathFault.NO_TARGET : mover.mayCharge(target);
        if (foul != null || target == null) {
            return foul;
        } else if (charge.path().isEmpty()) {
            return new Pathfinder(mover).charge(target).isEmpty() ? PathFault.NO_WAY : null;
        }
        return mover.charge(target, charge.path());
    }

    @Override
    public Battlefield answer(Battlefield field, Move move, Flow<World> flow) {
        Fighter fighter = field.fighter(who);
        if (move instanceof Movement.Walk walk) {
            flow.then(Travel.walk(field, fighter, walk.path()));
            if (dash == 0) {
                flow.then(new PickingUp(who));
            }
        } else if (move instanceof Movement.GoToGround drop) {
            Battlefield there = Travel.walk(field, fighter, drop.path()).apply(field, flow);
            return answer(there, SkirmishMove.Plain.LIE_DOWN, flow);
        } else if (move instanceof Movement.Charge charge) {
            Fighter target = field.fighter(charge.target());
            Seq<Point> path = charge.path().isEmpty() ? new Pathfinder(mover(field)).charge(target) : charge.path();
            flow.then(new Charging(who, target.id(), path, null, false).dared(field));
        } else if (move instanceof Movement.Cross cross) {
            Fighter target = mover(field).touched(cross.path().last());
            flow.then(
                    target == null
                            ? new FeatAttempt(who, cross.feat(), cross.path(), null)
                            : new Charging(who, target.id(), cross.path(), cross.feat(), false).dared(field));
        } else if (move instanceof Movement.PickUp) {
            flow.then(this);
            return new PickingUp(who).answer(field, move, flow);
        } else if (move instanceof SkirmishMove.Preach preach) {
            var shaken = new StatusChange(preach.target(), FieldEvent.Fate.SHAKEN);
            String sinner = field.fighter(preach.target()).toString();
            flow.then(
                    Check.of(who, Trial.PREACHING, sinner, field.figure(Figure.PREACHING_ROLL), shaken, Check.NOTHING));
            flow.then(this);
            return field.with(fighter.plus(Status.PREACHED));
        } else if (move == SkirmishMove.Plain.STAND_UP) {
            flow.then(this);
            return standUp(field, fighter, flow);
        } else if (move == SkirmishMove.Plain.LIE_DOWN) {
            flow.then(new StatusChange(who, FieldEvent.Fate.LAY_DOWN));
            return field.with(
                    fighter.withMoved(fighter.moved() + fighter.pace() / 2).plus(Status.MOVED));
        }
        return field;
    }

    /** Gets a fighter to his feet, for half his move. */
    public static Battlefield standUp(Battlefield field, Fighter fighter, Flow<World> flow) {
        Battlefield paid = field.with(fighter.withMoved(fighter.moved() + fighter.pace() / 2));
        return new StatusChange(fighter.id(), FieldEvent.Fate.STOOD_UP).apply(paid, flow);
    }
}
