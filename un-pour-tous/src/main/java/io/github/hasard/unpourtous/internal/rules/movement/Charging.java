package io.github.hasard.unpourtous.internal.rules.movement;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Move;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.shooting.Aiming;
import io.github.hasard.unpourtous.internal.rules.shooting.Firing;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Movement;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.table.Feat;
import io.github.hasard.unpourtous.table.Point;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/**
 * A charge, from the nerve to start it to the contact that ends it.
 *
 * @param feat how the last leg is made, if not on foot
 * @param free whether it follows a winner's manoeuvre
 */
public record Charging(
        FighterId who,
        FighterId target,
        Seq<Point> path,
        @Nullable Feat feat,
        boolean free) implements Rule {
    /** This charge, after a Pluck test for each fearsome enemy that it would end against. */
    public Step<World> dared(Battlefield field) {
        Fighter fighter = field.fighter(who);
        Step<World> step = this;
        for (int i = 0; i < field.fighters().size(); i++) {
            Fighter enemy = field.fighters().get(i);
            if (enemy.actsAt(Moment.BEING_CHARGED)
                    && enemy.isAwake()
                    && PathJudge.unhindered(field, fighter, 0).touches(path.last(), enemy)) {
                step = new PluckTest(
                        who, Trial.FEAR, enemy.toString(), step, new StatusChange(who, FieldEvent.Fate.BALKED));
            }
        }
        return step;
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter defender = field.fighter(target);
        boolean ready = defender.actsAt(Moment.MEETING_A_CHARGE)
                && defender.isAwake()
                && !defender.is(Status.SPENT)
                && !field.isPinned(defender);
        flow.then(ready ? new Meeting(this) : new Home(this));
        return field;
    }

    /** The defender may fire a pistol while the charger is still an inch away. */
    private record Meeting(Charging rush) implements Question.About {
        @Override
        public FighterId who() {
            return rush.target;
        }

        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who()) + " is charged by " + field.fighter(rush.who) + ": fire?";
        }

        @Override
        public Seq<Move> moves(Battlefield field) {
            Fighter defender = field.fighter(who());
            return defender.gear()
                    .filter(gear -> gear.canShoot() && gear.weapon().is(Trait.PISTOL) && Aiming.canShoot(defender))
                    .<Move>map(gear ->
                            new SkirmishMove.Shoot(rush.who, gear.weapon().key()))
                    .distinct()
                    .append(SkirmishMove.Plain.PASS);
        }

        @Override
        public boolean isBetweenActions() {
            return false;
        }

        @Override
        public Battlefield answer(Battlefield field, Move move, Flow<World> flow) {
            if (!(move instanceof SkirmishMove.Shoot shoot)) {
                flow.then(new Home(rush));
                return field;
            }
            Fighter charger = field.fighter(rush.who);
            PathJudge mover = PathJudge.unhindered(field, charger, PathJudge.cost(field.table(), charger, rush.path));
            Seq<Point> path = withHalt(mover);
            int before = path.init().lastIndexWhere(mover::hasRoom) + 1;
            flow.then(Travel.walk(field, charger, path.take(before)));
            flow.then(new Firing(who(), rush.who, shoot.weapon(), true));
            flow.then(new Home(new Charging(rush.who, rush.target, path.drop(before), rush.feat, rush.free)));
            return field;
        }

        /** The charger's path, with a point an inch short of its end if it can have one. */
        private Seq<Point> withHalt(PathJudge mover) {
            Seq<Point> before = rush.path.init();
            Point corner = before.isEmpty() ? mover.fighter.at() : before.last();
            Point end = rush.path.last();
            int standOff = mover.field.figure(Figure.CONTROL_ZONE);
            Seq<Point> halted = before.append(end.towards(corner, standOff)).append(end);
            boolean halts = rush.feat == null
                    && !end.isWithin(standOff, corner)
                    && mover.charge(mover.field.fighter(rush.target), halted) == null;
            return halts ? halted : rush.path;
        }
    }

    /** The rest of the way, for a charger who is still on his feet. */
    private record Home(Charging rush) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter charger = field.fighter(rush.who);
            var contact = new Contact(rush.who, rush.target, rush.free);
            if (charger.isStanding() && rush.feat != null) {
                flow.then(new FeatAttempt(rush.who, rush.feat, rush.path, contact));
            } else if (charger.isStanding()) {
                flow.then(Travel.walk(field, charger, rush.path));
                flow.then(contact);
            }
            return field;
        }
    }

    private record Contact(FighterId who, FighterId target, boolean free) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter charger = field.fighter(who).plus(Status.CHARGING);
            Fighter defender = field.fighter(target);
            boolean busy = field.foes(defender).count(Fighter::isAwake) > 1;
            flow.emit(new FieldEvent.Charged(charger.who(), defender.who(), free));
            if (busy && charger.is(Status.HEROIC) && field.phase() == Phase.MOVEMENT) {
                flow.then(new Shout(who, target));
            }
            return field.with(free ? charger.plus(Status.RUSHING) : busy ? charger.plus(Status.FLANKING) : charger);
        }
    }

    /** "To me, Monsieur!": a Hero who joins a fight on a heroic move may free a friend from it. */
    private record Shout(FighterId who, FighterId foe) implements Question.About {
        @Override
        public String prompt(Battlefield field) {
            return field.fighter(who) + " may take over the fight from a friend";
        }

        @Override
        public Seq<Move> moves(Battlefield field) {
            return field.foes(field.fighter(foe))
                    .filter(friend -> !friend.id().equals(who)
                            && friend.isAwake()
                            && exit(field, friend).isDefined())
                    .<Move>map(friend -> new Movement.Relieve(friend.id()))
                    .append(SkirmishMove.Plain.PASS);
        }

        private Option<Point> exit(Battlefield field, Fighter friend) {
            return Footwork.step(field, friend, Array.of(field.fighter(foe)))
                    .spots()
                    .headOption();
        }

        @Override
        public Battlefield answer(Battlefield field, Move move, Flow<World> flow) {
            if (!(move instanceof Movement.Relieve relieve)) {
                return field;
            }
            Fighter friend = field.fighter(relieve.friend());
            flow.emit(new FieldEvent.Relieved(field.fighter(who).who(), friend.who()));
            flow.then(Travel.shift(
                    friend.id(), FieldEvent.Gait.STEPPING, exit(field, friend).get()));
            return field.with(friend.minus(Status.CHARGING).minus(Status.FLANKING));
        }
    }
}
