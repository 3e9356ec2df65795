package io.github.hasard.unpourtous.internal.rules.sequence;

import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Template;
import io.github.hasard.unpourtous.internal.rules.movement.PathFault;
import io.github.hasard.unpourtous.internal.rules.movement.Travel;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Regions;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.table.Shape;
import io.github.hasard.unpourtous.table.Side;
import io.github.hasard.unpourtous.table.Table;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A side may put each of its fighters, once, anywhere in its zone. The rest stay where they were drawn up. */
record Deploying(Side side) implements Question {
    private static final Answers<Deploying, World> ANSWERS = Answers.<Deploying, World>none()
            .on(SkirmishMove.Deploy.class, Deploying::deploy)
            .on(SkirmishMove.Plain.class, (asked, world, done, flow) -> world);

    @Override
    public Side side(Battlefield field) {
        return side;
    }

    @Override
    public String prompt(Battlefield field) {
        return "Deploy your fighters";
    }

    @Override
    public Description question(Battlefield field) {
        return SequenceDecisions.DEPLOY.describe(side);
    }

    @Override
    public boolean isOpenEnded() {
        return true;
    }

    @Override
    public Seq<Template> templates(World world) {
        Template.Blank at = Regions.of("at", world.field().table().zone(side));
        return world.field()
                .inPlay(side)
                .reject(fighter -> fighter.is(Status.ACTED))
                .map(fighter -> fighter.id().text())
                .map(tag -> new Template("deploy", "deploy " + tag + " {at}", Array.of(tag), Array.of(at)));
    }

    /** Done; or the next fighter who has not been placed, where he stands or in a corner of the zone. */
    @Override
    public Seq<Move> moves(Battlefield field) {
        Shape zone = field.table().zone(side);
        return field.inPlay(side)
                .find(fighter -> !fighter.is(Status.ACTED))
                .map(fighter -> Array.of(fighter.at())
                        .appendAll(zone.corners()
                                .map(corner -> corner.towards(
                                        zone.centre(), field.table().scale().base())))
                        .distinct()
                        .map(spot -> new SkirmishMove.Deploy(fighter.id(), spot))
                        .filter(move -> fault(field, move).isEmpty())
                        .<Move>map(move -> move)
                        .prepend(SkirmishMove.Plain.DONE))
                .getOrElse(Array.empty());
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        return ByClass.<Battlefield, Option<Refusal>>none()
                .on(SkirmishMove.Deploy.class, this::fault)
                .apply(field, move)
                .getOrElse(() -> Option.when(
                        move != SkirmishMove.Plain.DONE,
                        () -> new Refusal(
                                "illegal-move", "Deploy a fighter, as in \"deploy A1 2,10\", or be \"done\".")));
    }

    private Option<Refusal> fault(Battlefield field, SkirmishMove.Deploy deploy) {
        Point at = deploy.at();
        Table table = field.table();
        if (!field.find(deploy.fighter())
                .exists(fighter -> fighter.side() == side && fighter.isInPlay() && !fighter.is(Status.ACTED))) {
            return Option.some(new Refusal("not-deployable", "A side deploys each of its own fighters once."));
        } else if (!table.canStand(at) || !table.zone(side).contains(at)) {
            String where = table.holds(at) ? "" : "That point is off the table, or too near its edge. ";
            return Option.some(new Refusal(
                    "outside-the-zone", where + "A fighter deploys in his side's zone, where his base fits."));
        }
        boolean crowded = field.fighters()
                .exists(other -> !other.id().equals(deploy.fighter())
                        && other.at()
                                .isNearLine(
                                        table.scale().base() + (other.side() == side ? 0 : Battlefield.TOUCH + 1),
                                        at,
                                        at));
        return Option.when(
                crowded, () -> PathFault.refusal(PathFault.BASE_IN_THE_WAY).get());
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World deploy(World world, SkirmishMove.Deploy deploy, Flow<World> flow) {
        flow.then(Travel.shift(deploy.fighter(), FieldEvent.Gait.DEPLOYING, deploy.at()));
        flow.then(this);
        return world.with(world.fighter(deploy.fighter()).plus(Status.ACTED));
    }
}
