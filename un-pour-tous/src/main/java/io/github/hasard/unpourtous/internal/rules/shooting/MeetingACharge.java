package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.game.Description;
import io.github.hasard.unpourtous.internal.rules.movement.Charging;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.Question;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.vavr.collection.Seq;

/** Fast Shooter: the defender may fire a pistol while the charger is still an inch away. */
public record MeetingACharge(Charging charge)
        implements Question.About, Question.OrPass<SkirmishMove.Shoot>, Effect<World>, ActionPart {
    public static final Hook<World> HOOK = Hook.on(
            Charging.class,
            "A Fast Shooter who is not fighting may fire a loaded pistol at a man who charges him.",
            (world, charge) -> isReady(world.field(), world.fighter(charge.target()))
                    ? new MeetingACharge(charge)
                    : Effect.nothing());

    private static boolean isReady(Battlefield field, Fighter defender) {
        return Skills.actAt(field, defender, Moment.MEETING_A_CHARGE)
                && defender.isAwake()
                && !defender.is(Status.SPENT)
                && !field.isPinned(defender);
    }

    @Override
    public FighterId who() {
        return charge.target();
    }

    @Override
    public String prompt(Battlefield field) {
        return named(field) + " is charged by " + field.fighter(charge.who()) + ": fire?";
    }

    @Override
    public Description question(Battlefield field) {
        return ShootingDecisions.MEET_CHARGE.describe(new ShootingDecisions.Meeting(
                named(field), field.fighter(charge.who()).who()));
    }

    @Override
    public Seq<SkirmishMove.Shoot> offers(Battlefield field) {
        Fighter defender = field.fighter(who());
        return defender.gear()
                .filter(gear -> gear.canShoot() && gear.weapon().is(Trait.PISTOL) && Aiming.canShoot(defender))
                .map(gear -> new SkirmishMove.Shoot(charge.who(), gear.weapon().key()))
                .distinct();
    }

    @Override
    public boolean isBetweenActions() {
        return false;
    }

    @Override
    public Battlefield answer(Battlefield field, SkirmishMove.Shoot shoot, Flow<World> flow) {
        charge.interrupt(field, new Firing(who(), charge.who(), shoot.weapon(), true), flow);
        return field;
    }

    @Override
    public World passed(World world, Flow<World> flow) {
        flow.then(charge.home());
        return world;
    }

    @Override
    public String describe() {
        return who() + " may fire a pistol as " + charge.describe();
    }

    @Override
    public void tell(Notes notes) {
        charge.tell(notes);
    }
}
