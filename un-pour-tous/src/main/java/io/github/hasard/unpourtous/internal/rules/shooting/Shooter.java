package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.dice.Die;
import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Answers;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.ByClass;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.unpourtous.internal.rules.movement.Moving;
import io.github.hasard.unpourtous.internal.world.FieldRoll;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.table.Inches;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * One fighter's go in the shooting phase.
 *
 * @param second whether he has fired one pistol, and may now only fire the other
 */
public record Shooter(FighterId who, boolean second) implements Question.About {
    private static final Answers<Shooter, World> ANSWERS = Answers.<Shooter, World>none()
            .on(SkirmishMove.Shoot.class, Shooter::shoot)
            .on(SkirmishMove.Plain.class, Shooter::holdFire);

    /** Whether a fighter who is free to act has anything to do in this phase. */
    public static boolean hasBusiness(Battlefield field, Fighter fighter) {
        return canDash(field, fighter) || Aiming.hasShot(field, fighter);
    }

    private static boolean canDash(Battlefield field, Fighter fighter) {
        return Skills.actAt(field, fighter, Moment.HOLDING_FIRE) && fighter.isStanding() && !fighter.is(Status.FIRED);
    }

    @Override
    public String prompt(Battlefield field) {
        return (second ? "Fire the other pistol of " : "Shoot with ")
                + field.fighter(who).who();
    }

    @Override
    public Description question(Battlefield field) {
        return ShootingDecisions.SHOOT.describe(new ShootingDecisions.Go(named(field), second));
    }

    @Override
    public Seq<Move> moves(Battlefield field) {
        Fighter shooter = field.fighter(who);
        Seq<SkirmishMove.Shoot> shots =
                shooter.isAwake() ? Aiming.shots(field, shooter, Integer.MAX_VALUE) : Array.empty();
        Seq<Move> moves = Seq.narrow(second ? shots.filter(shot -> isPistol(shooter, shot)) : shots);
        return (canDash(field, shooter) ? moves.append(SkirmishMove.Plain.DASH) : moves)
                .append(SkirmishMove.Plain.PASS);
    }

    private static boolean isPistol(Fighter shooter, SkirmishMove.Shoot shot) {
        return shooter.gear().get(Aiming.ready(shooter, shot.weapon())).weapon().is(Trait.PISTOL);
    }

    @Override
    public Option<Refusal> refusal(Battlefield field, Move move) {
        return ByClass.<Fighter, Option<Refusal>>none()
                .on(SkirmishMove.Shoot.class, (shooter, shoot) -> Aiming.refusal(field, shooter, shoot))
                .apply(field.fighter(who), move)
                .getOrElse(Option.none());
    }

    @Override
    public World resume(World world, Move move, Flow<World> flow) {
        return ANSWERS.play(this, world, move, flow);
    }

    private World shoot(World world, SkirmishMove.Shoot shoot, Flow<World> flow) {
        Battlefield field = world.field();
        Fighter shooter = field.fighter(who);
        flow.then(new Firing(who, shoot.target(), shoot.weapon(), false));
        if (!second
                && Skills.actAt(field, shooter, Moment.FIRING_A_PISTOL)
                && isPistol(shooter, shoot)
                && shooter.gear().count(gear -> gear.canShoot() && gear.weapon().is(Trait.PISTOL)) > 1) {
            flow.then(new Shooter(who, true));
        }
        return world;
    }

    private World holdFire(World world, SkirmishMove.Plain move, Flow<World> flow) {
        if (move == SkirmishMove.Plain.DASH) {
            flow.then(new Dash(who));
        }
        return world;
    }

    private record Dash(FighterId who) implements FieldRoll<Integer> {
        @Override
        public String what(Battlefield field) {
            return "How far " + field.fighter(who) + " may dash";
        }

        @Override
        public Roll<Integer> roll(World world) {
            return Die.D6
                    .times(Skills.gets(world.field(), world.fighter(who), Moment.HOLDING_FIRE))
                    .sum(face -> face);
        }

        @Override
        public Battlefield land(Battlefield field, Throw<Integer> thrown, Flow<World> flow) {
            Fighter fighter = field.fighter(who);
            flow.emit(new FieldEvent.Dashed(fighter.who(), thrown.faces().map(Integer::valueOf)));
            flow.then(new Moving(who, Inches.of(thrown.result()) / (fighter.is(Status.LAMED) ? 2 : 1)));
            return field;
        }
    }
}
