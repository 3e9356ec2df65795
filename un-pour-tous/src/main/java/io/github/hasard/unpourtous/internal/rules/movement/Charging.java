package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Loops;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.skirmish.Underway;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A charge, from the nerve to start it to the contact that ends it. It is also the moment at which its target may
 * meet it: an answer replaces the rest, and must go on with {@link #home} or {@link #interrupt}.
 *
 * @param feat how the last leg is made, if not on foot
 * @param free whether it follows a winner's manoeuvre
 */
public record Charging(
        FighterId who,
        FighterId target,
        Seq<Point> path,
        @Nullable Feat feat,
        boolean free) implements FieldEffect, ActionPart {
    /** This charge, after a Pluck test for each fearsome enemy that it would end against. */
    public Effect<World> dared(Battlefield field) {
        Fighter fighter = field.fighter(who);
        Effect<World> step = this;
        for (Fighter enemy : field.near(path.last(), field.table().scale().base() + Battlefield.TOUCH)) {
            if (Skills.actAt(field, enemy, Moment.BEING_CHARGED)
                    && enemy.isAwake()
                    && PathJudge.unhindered(field, fighter, 0).touches(path.last(), enemy)) {
                step = new PluckTest(
                        who, Trial.FEAR, Topic.of(enemy), step, new StatusChange(who, FieldEvent.Fate.BALKED));
            }
        }
        return step;
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        flow.then(AtMoment.instead(field, this, home()));
        return field;
    }

    /** The charge with nothing to interrupt it. */
    public Step<World> home() {
        return new Home(this);
    }

    /** Queues the charge with something that happens while the charger is still an inch away. */
    public void interrupt(Battlefield field, Step<World> interruption, Flow<World> flow) {
        Fighter charger = field.fighter(who);
        PathJudge mover = PathJudge.unhindered(field, charger, PathJudge.cost(field, charger, path));
        Seq<Point> halted = withHalt(mover);
        int before = halted.init().lastIndexWhere(mover::hasRoom) + 1;
        flow.then(Travel.walk(field, charger, halted.take(before)));
        flow.then(interruption);
        flow.then(new Charging(who, target, halted.drop(before), feat, free).home());
    }

    /** The path, with a point an inch short of its end if it can have one. */
    private Seq<Point> withHalt(PathJudge mover) {
        Seq<Point> before = path.init();
        Point corner = before.isEmpty() ? mover.fighter.at() : before.last();
        Point end = path.last();
        int standOff = mover.field.figure(Figure.CONTROL_ZONE);
        Seq<Point> halted = before.append(end.towards(corner, standOff)).append(end);
        boolean halts = feat == null
                && !end.isWithin(standOff, corner)
                && mover.charge(mover.field.fighter(target), halted) == null;
        return halts ? halted : path;
    }

    @Override
    public String describe() {
        return who + " charges " + target;
    }

    /** The rest of the way, for a charger who is still on his feet. */
    private record Home(Charging charge) implements Rule, ActionPart {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter charger = field.fighter(charge.who);
            var contact = new Contact(charge.who, charge.target, charge.free);
            if (charger.isStanding() && charge.feat != null) {
                flow.then(new FeatAttempt(charge.who, charge.feat, charge.path, contact));
            } else if (charger.isStanding()) {
                flow.then(Travel.walk(field, charger, charge.path));
                flow.then(contact);
            }
            return field;
        }

        @Override
        public void tell(Notes notes) {
            charge.tell(notes);
        }
    }

    private record Contact(FighterId who, FighterId target, boolean free) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter charger = field.fighter(who).plus(Status.CHARGING);
            Fighter defender = field.fighter(target);
            if (!charger.isAwake() || !defender.isInPlay()) {
                return field;
            }
            boolean busy = Loops.count(field.foes(defender), Fighter::isAwake) > 1;
            flow.emit(new FieldEvent.Charged(charger.who(), defender.who(), free));
            if (busy && charger.is(Status.HEROIC) && field.phase() == Phase.MOVEMENT) {
                flow.then(new Shout(who, target));
            }
            AtMoment.after(field, new Moments.Charged(who, target), flow);
            return field.with(free ? charger.plus(Status.RUSHING) : busy ? charger.plus(Status.FLANKING) : charger);
        }
    }

    /** "To me, Monsieur!": a Hero who joins a fight on a heroic move may free a friend from it. */
    private record Shout(FighterId who, FighterId foe) implements Question.About, Question.OrPass<Movement.Relieve> {
        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who) + " may take over the fight from a friend";
        }

        @Override
        public Description question(Battlefield field) {
            return MovementDecisions.TO_ME_MONSIEUR.describe(new MovementDecisions.Joining(
                    named(field), field.fighter(foe).who()));
        }

        @Override
        public Seq<Movement.Relieve> offers(Battlefield field) {
            return field.foes(field.fighter(foe))
                    .filter(friend -> !friend.id().equals(who)
                            && friend.isAwake()
                            && exit(field, friend).isDefined())
                    .map(friend -> new Movement.Relieve(friend.id()));
        }

        private Option<Point> exit(Battlefield field, Fighter friend) {
            return Footwork.step(field, friend, Array.of(field.fighter(foe))).straightest();
        }

        @Override
        public Battlefield answer(Battlefield field, Movement.Relieve relieve, Flow<World> flow) {
            Fighter friend = field.fighter(relieve.friend());
            flow.emit(new FieldEvent.Relieved(field.fighter(who).who(), friend.who()));
            flow.then(Travel.shift(
                    friend.id(), FieldEvent.Gait.STEPPING, exit(field, friend).get()));
            return field.with(friend.minus(Status.CHARGING).minus(Status.FLANKING));
        }
    }

    @Override
    public void tell(Notes notes) {
        notes.action(Underway.Kind.CHARGE, Array.of(who), Array.of(target));
    }
}
