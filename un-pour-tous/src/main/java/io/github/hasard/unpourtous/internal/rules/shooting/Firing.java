package io.github.hasard.unpourtous.internal.rules.shooting;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.combat.Blows;
import io.github.hasard.unpourtous.internal.rules.combat.Casualties;
import io.github.hasard.unpourtous.internal.rules.combat.Discharge;
import io.github.hasard.unpourtous.internal.rules.combat.Hit;
import io.github.hasard.unpourtous.internal.rules.morale.PluckTest;
import io.github.hasard.unpourtous.internal.rules.rolls.Bonus;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.ActionPart;
import io.github.hasard.unpourtous.internal.world.AtMoment;
import io.github.hasard.unpourtous.internal.world.Correction;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.rules.Ruling;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Obstruction;
import io.github.hasard.unpourtous.skirmish.Status;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.table.Litter;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * A shot, from the roll to hit to the nerve of those around its victim.
 *
 * @param pointBlank whether it meets a charge, so that nothing is in the way
 */
public record Firing(FighterId who, FighterId target, String weapon, boolean pointBlank) implements FieldEffect {
    private static final int LEAST_ROLL = 2;

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter shooter = field.fighter(who);
        Fighter victim = field.fighter(target);
        int index = Aiming.ready(shooter, weapon);
        if (index < 0 || !shooter.isAwake() || !victim.isInPlay()) { // Something befell either as the charger came on.
            return field;
        }
        Weapon arm = shooter.gear().get(index).weapon();
        flow.emit(new FieldEvent.Shot(shooter.who(), victim.who(), arm.name(), field.gap(shooter, victim)));
        int bonus = Bonus.told(field, shooter, Moment.AIMING, victim, "to hit", flow);
        flow.then(new Check(
                who,
                Trial.HITTING,
                Topic.NONE,
                Math.max(LEAST_ROLL, shooter.profile().shooting() - bonus),
                0,
                arm.is(Trait.MUSKET) ? Moment.MISSING_WITH_A_MUSKET : null,
                new ToHit(this, index)));
        AtMoment.after(field, new Moments.Shot(who, target), flow);
        return field.with(shooter.plus(Status.FIRED));
    }

    @Override
    public String describe() {
        return who + " shoots at " + target;
    }

    private record ToHit(Firing firing, int index) implements Check.Verdict, ActionPart {
        @Override
        public Battlefield follow(Battlefield field, boolean passed, int natural, int total, Flow<World> flow) {
            Fighter shooter = field.fighter(firing.who);
            Fighter target = field.fighter(firing.target);
            Weapon weapon = shooter.gear().get(index).weapon();
            if (passed) {
                Seq<Obstruction> ahead =
                        firing.pointBlank ? Array.empty() : Obstruction.between(field, shooter, target);
                flow.then(new Flight(firing.who, firing.target, weapon, ahead));
            }
            Battlefield after = Discharge.of(field, shooter, index, total, flow);
            if (!weapon.is(Trait.RECOVERABLE)) {
                return after;
            }
            flow.emit(new FieldEvent.FellAt(weapon.name(), target.at()));
            return after.withLitter(after.litter().append(new Litter(weapon.key(), target.at())));
        }

        @Override
        public void tell(Notes notes) {
            notes.shot(firing.who, firing.target);
        }
    }

    private record Flight(FighterId who, FighterId target, Weapon weapon, Seq<Obstruction> ahead)
            implements Rule, ActionPart {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            if (ahead.isEmpty()) {
                flow.then(new Impact(who, target, weapon, false));
                return field;
            }
            Obstruction next = ahead.head();
            Step<World> stopped = next.body()
                    .<Step<World>>map(body -> new Impact(who, body, weapon, true))
                    .getOrElse(Check.NOTHING);
            flow.then(Check.of(
                    who,
                    Trial.IN_THE_WAY,
                    new Topic(
                            next.name(),
                            next.body().map(body -> field.fighter(body).who())),
                    next.roll(),
                    new Flight(who, target, weapon, ahead.tail()),
                    stopped));
            return field;
        }

        @Override
        public void tell(Notes notes) {
            notes.shot(who, target);
        }
    }

    private record Impact(FighterId who, FighterId victim, Weapon weapon, boolean stray) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter struck = field.fighter(victim);
            if (stray) {
                flow.then(new StatusChange(victim, FieldEvent.Fate.CAUGHT_A_STRAY));
            }
            AtMoment.after(field, new Moments.Hit(who, victim, weapon, Moments.Cause.SHOT), flow);
            int strength = weapon.shotStrength(field.fighter(who).profile().strength());
            var hit = Blows.of(
                    Array.of(new Hit(who, victim, Moments.Cause.SHOT, strength, weapon.is(Trait.HELPS_ARMOUR))));
            flow.then(
                    Correction.REPARTEE.isIn(field.rules())
                            ? PluckTest.toWound(field, who, struck, Moment.HIT_BY_SHOT, hit)
                            : hit);
            flow.then(Casualties.COUNT);
            if (field.rules().follows(Ruling.DIVE_FOR_COVER)) {
                flow.then(new Alarm(victim, struck.wounds()));
            }
            return field;
        }
    }

    /** A man who was hit and not hurt, or the friends around one who was shot down, may dive for cover. */
    private record Alarm(FighterId victim, int woundsBefore) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter struck = field.fighter(victim);
            Seq<Fighter> alarmed = struck.isInPlay()
                    ? Array.of(struck).filter(unhurt -> unhurt.wounds() == woundsBefore)
                    : field.inPlay(struck.side())
                            .filter(friend -> field.isWithin(field.figure(Figure.DIVE_RANGE), struck, friend));
            for (Fighter fighter : alarmed) {
                if (fighter.isStanding() && !fighter.isApart() && !field.isPinned(fighter)) {
                    flow.then(new PluckTest(
                            fighter.id(),
                            Trial.UNDER_FIRE,
                            Topic.NONE,
                            Check.NOTHING,
                            new StatusChange(fighter.id(), FieldEvent.Fate.DIVED)));
                }
            }
            return field;
        }
    }
}
