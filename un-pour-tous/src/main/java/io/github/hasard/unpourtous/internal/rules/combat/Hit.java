package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.unpourtous.internal.rules.rolls.Bonus;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Rule;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;
import io.github.hasard.unpourtous.warband.Weapon;
import io.vavr.collection.Seq;

/**
 * A blow that has landed, and may wound. Nobody is removed here: {@link Casualties} does that once every blow of a shot
 * or a fight has had its say, which is what makes them simultaneous.
 *
 * @param by who dealt it; for a fall, whoever pushed him, or else the man who fell
 * @param helpsArmour whether the victim adds 1 to his armour save
 */
public record Hit(FighterId by, FighterId victim, Hit.Cause cause, int strength, boolean helpsArmour) implements Rule {
    private static final int LEAST_ROLL = 2;

    /** What dealt a hit. */
    public enum Cause {
        SHOT,
        BLADE,
        FALL
    }

    /** Queues what a hit with a weapon does whether or not it wounds. */
    public static void concuss(Fighter victim, Weapon weapon, Flow<World> flow) {
        if (weapon.is(Trait.CONCUSSION)) {
            flow.then(new Concussion(victim.id()));
        }
    }

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter target = field.fighter(victim);
        if (Wound.isPastHarm(field, target)) {
            return field;
        }
        int grit = target.profile().grit() + Bonus.told(target, Moment.BEING_HIT, "Grit", flow);
        Seq<Integer> rolls = field.rules().woundChart().rolls(strength, grit);
        if (rolls.isEmpty()) {
            flow.then(new StatusChange(victim, FieldEvent.Fate.SHRUGGED_OFF));
            return field;
        }
        Trial trial = cause == Cause.FALL ? Trial.FALLING : Trial.WOUNDING;
        String about = cause == Cause.FALL ? "" : target.who().toString();
        FighterId roller = cause == Cause.FALL ? victim : by;
        int bonus = bonus(field, flow);
        int first = Math.max(LEAST_ROLL, rolls.head() - bonus);
        if (rolls.size() == 1) {
            flow.then(new Check(roller, trial, about, first, 0, null, new Bite(this)));
        } else {
            Check second = Check.of(
                    roller, trial, about, Math.max(LEAST_ROLL, rolls.last() - bonus), new Wound(this), Check.NOTHING);
            flow.then(Check.of(roller, trial, about, first, second, Check.NOTHING));
        }
        return field;
    }

    private int bonus(Battlefield field, Flow<World> flow) {
        return switch (cause) {
            case BLADE -> Bonus.told(field.fighter(by), Moment.WOUNDING_IN_MELEE, "to wound", flow);
            case SHOT ->
                field.phase() == Phase.SHOOTING
                        ? Bonus.told(field.fighter(by), Moment.WOUNDING_BY_SHOT, "to wound", flow)
                        : 0;
            case FALL -> 0;
        };
    }

    private record Concussion(FighterId victim) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            Fighter target = field.fighter(victim);
            if (target.isAwake() && target.wounds() > 0) {
                var stunned = new StatusChange(victim, FieldEvent.Fate.KNOCKED_OUT);
                flow.then(Check.save(victim, Trial.HELMET, target.gets(Moment.BEING_STUNNED), stunned));
            }
            return field;
        }
    }

    /** After a single roll to wound, which a natural 6 may make critical. */
    private record Bite(Hit hit) implements Check.Verdict {
        @Override
        public Battlefield follow(Battlefield field, boolean passed, int natural, int total, Flow<World> flow) {
            if (!passed) {
                return field;
            }
            var wound = new Wound(hit);
            if (natural == Check.SIX && hit.cause != Cause.FALL) {
                var critical = new Wounds(wound, 1 + field.figure(Figure.CRITICAL_WOUNDS));
                flow.then(Check.of(hit.by, Trial.CRITICAL, "", field.figure(Figure.CRITICAL_ROLL), critical, wound));
            } else {
                flow.then(wound);
            }
            return field;
        }
    }

    private record Wounds(Wound wound, int times) implements Rule {
        @Override
        public Battlefield apply(Battlefield field, Flow<World> flow) {
            for (int i = 0; i < times; i++) {
                flow.then(wound);
            }
            return field;
        }
    }
}
