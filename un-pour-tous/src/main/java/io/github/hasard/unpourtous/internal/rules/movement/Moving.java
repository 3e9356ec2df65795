package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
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
    private static final Answers<Moving, World> ANSWERS = Answers.<Moving, World>none()
            .on(Movement.Walk.class, Moving::walk)
            .on(SkirmishMove.Plain.class, Moving::inPlace)
            .on(Movement.Charge.class, Moving::charge)
            .on(Movement.Cross.class, Moving::cross)
            .on(Movement.GoToGround.class, Moving::goToGround)
            .on(Movement.PickUp.class, Moving::pickUp)
            .on(SkirmishMove.Preach.class, Moving::preach);

    public static Moving of(FighterId who) {
        return new Moving(who, 0);
    }

    @Override
    public String prompt(Battlefield field) {
        return "Move " + field.fighter(who).who();
    }

    @Override
    public Description question(Battlefield field) {
        return MovementDecisions.MOVE.describe(
                new MovementDecisions.Go(named(field), mover(field).allowance, dash > 0));
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Seq<Template> templates(World world) {
        var paths = new PathTemplates(mover(world.field()));
        return onlyWalks(world.fighter(who)) ? paths.walks() : paths.all();
    }

    private PathJudge mover(Battlefield field) {
        Fighter fighter = field.fighter(who);
        // A man who has been lamed may have gone further than his pace now is.
        int left = dash > 0 ? dash : Math.max(0, fighter.pace() - fighter.moved());
        return PathJudge.of(
                field, fighter, fighter.is(Status.LYING) ? Math.min(left, field.figure(Figure.CRAWL)) : left);
    }

    private boolean onlyWalks(Fighter fighter) {
        return dash > 0 || fighter.is(Status.LYING);
    }

    @Override
    public Seq<Move> moves(Battlefield field) {
        Fighter fighter = field.fighter(who);
        if (!fighter.isAwake()) {
            return Array.empty();
        }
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
        if (Skills.actAt(field, preacher, Moment.PREACHING) && !preacher.is(Status.PREACHED)) {
            int range = Inches.of(Skills.gets(field, preacher, Moment.PREACHING));
            Loops.those(
                            field.enemiesWithin(range, preacher),
                            enemy -> field.areOpposed(preacher, enemy)
                                    && enemy.isAwake()
                                    && enemy.pluck() > field.figure(Figure.LEAST_PLUCK)
                                    && field.picksOut(preacher, enemy))
                    .forEach(enemy -> moves.add(new SkirmishMove.Preach(enemy.id())));
        }
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {

        return ByClass.<PathJudge, Option<Refusal>>none()
                .on(Movement.Walk.class, (judge, walk) -> PathFault.refusal(judge.walk(walk.path())))
                .on(
                        Movement.GoToGround.class,
                        (judge, drop) -> bold(judge, halved(judge).walk(drop.path())))
                .on(Movement.Cross.class, (judge, cross) -> bold(judge, judge.cross(cross.feat(), cross.path())))
                .on(Movement.Charge.class, (judge, charge) -> bold(judge, judge(judge, charge)))
                .apply(mover(field), move)
                .getOrElse(() -> Option.when(
                        !moves(field).contains(move),
                        () -> new Refusal(
                                "illegal-move",
                                prompt(field) + ": play a listed move, or give a path, as in \"move 12,7.5 14,9\".")));
    }

    /** The refusal of a move that is more than a walk. */
    private Option<Refusal> bold(PathJudge mover, @Nullable PathFault fault) {
        return PathFault.refusal(onlyWalks(mover.fighter) ? PathFault.ONLY_WALK : fault);
    }

    private static PathJudge halved(PathJudge mover) {
        return PathJudge.of(mover.field, mover.fighter, mover.allowance - mover.fighter.pace() / 2);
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
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World walk(World world, Movement.Walk walk, Flow<World> flow) {
        flow.then(Travel.walk(world.field(), world.fighter(who), walk.path()));
        if (dash == 0) {
            flow.then(new PickingUp(who));
        }
        return world;
    }

    private World goToGround(World world, Movement.GoToGround drop, Flow<World> flow) {
        World there =
                Travel.walk(world.field(), world.fighter(who), drop.path()).run(world, flow);
        return inPlace(there, SkirmishMove.Plain.LIE_DOWN, flow);
    }

    private World charge(World world, Movement.Charge charge, Flow<World> flow) {
        Fighter target = world.fighter(charge.target());
        Seq<Point> path = charge.path().isEmpty() ? new Pathfinder(mover(world.field())).charge(target) : charge.path();
        flow.then(new Charging(who, target.id(), path, null, false).dared(world.field()));
        return world;
    }

    private World cross(World world, Movement.Cross cross, Flow<World> flow) {
        Fighter target = mover(world.field()).touched(cross.path().last());
        flow.then(
                target == null
                        ? new FeatAttempt(who, cross.feat(), cross.path(), null)
                        : new Charging(who, target.id(), cross.path(), cross.feat(), false).dared(world.field()));
        return world;
    }

    private World pickUp(World world, Movement.PickUp pick, Flow<World> flow) {
        flow.then(this);
        return new PickingUp(who).decided(world, pick, flow);
    }

    private World preach(World world, SkirmishMove.Preach preach, Flow<World> flow) {
        var shaken = new StatusChange(preach.target(), FieldEvent.Fate.SHAKEN);
        Topic sinner = Topic.of(world.fighter(preach.target()));
        flow.then(Check.of(
                who, Trial.PREACHING, sinner, world.field().figure(Figure.PREACHING_ROLL), shaken, Check.NOTHING));
        flow.then(this);
        return world.with(world.fighter(who).plus(Status.PREACHED));
    }

    private World inPlace(World world, SkirmishMove.Plain move, Flow<World> flow) {
        Fighter fighter = world.fighter(who);
        if (move == SkirmishMove.Plain.STAND_UP) {
            flow.then(this);
            return world.with(standUp(world.field(), fighter, flow));
        } else if (move == SkirmishMove.Plain.LIE_DOWN) {
            flow.then(new StatusChange(who, FieldEvent.Fate.LAY_DOWN));
            return world.with(
                    fighter.withMoved(fighter.moved() + fighter.pace() / 2).plus(Status.MOVED));
        }
        return world;
    }

    /** Gets a fighter to his feet, for half his move. */
    public static Battlefield standUp(Battlefield field, Fighter fighter, Flow<World> flow) {
        Battlefield paid = field.with(fighter.withMoved(fighter.moved() + fighter.pace() / 2));
        return new StatusChange(fighter.id(), FieldEvent.Fate.STOOD_UP).apply(paid, flow);
    }
}
