package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.movement.Fall;
import io.github.hasard.unpourtous.internal.rules.rolls.Bonus;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.rolls.Topic;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.Confluence;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.rules.Figure;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Phase;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.warband.Moment;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/**
 * A blow that has landed, and may wound. Nobody is removed here: {@link Casualties} does that once every blow of a shot
 * or a fight has had its say, which is what makes them simultaneous.
 *
 * @param by who dealt it; for a fall, whoever pushed him; the victim himself if nobody did
 * @param helpsArmour whether the victim adds 1 to his armour save
 */
public record Hit(FighterId by, FighterId victim, Moments.Cause cause, int strength, boolean helpsArmour)
        implements FieldEffect, Confluence {
    private static final int LEAST_ROLL = 2;

    public static final Hook<World> OF_A_FALL = Hook.on(
            Fall.class,
            "A man who falls takes the hits of his fall.",
            (world, fall) -> Blows.of(Array.fill(
                            fall.hits(), new Hit(fall.by(), fall.who(), Moments.Cause.FALL, fall.strength(), false)))
                    .andThen(Casualties.COUNT));

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter target = field.fighter(victim);
        if (Wound.isPastHarm(field, target)) {
            return field;
        }
        int grit = target.profile().grit()
                + Bonus.told(field, target, Moment.BEING_HIT, isDealt() ? field.fighter(by) : null, "Grit", flow);
        Seq<Integer> rolls = field.rules().woundChart().rolls(strength, grit);
        if (rolls.isEmpty()) {
            flow.then(new StatusChange(victim, FieldEvent.Fate.SHRUGGED_OFF));
            return field;
        }
        Trial trial = isDealt() ? Trial.WOUNDING : cause == Moments.Cause.FALL ? Trial.FALLING : Trial.MISHAP;
        Topic about = isDealt() ? Topic.of(target) : Topic.NONE;
        FighterId roller = isDealt() ? by : victim;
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

    /** Whether somebody rolls to wound with it. Otherwise its victim rolls to be hurt. */
    private boolean isDealt() {
        return cause != Moments.Cause.FALL && !by.equals(victim);
    }

    @Override
    public String describe() {
        return victim + " takes a Strength " + strength + " hit";
    }

    private int bonus(Battlefield field, Flow<World> flow) {
        return switch (cause) {
            case BLADE ->
                Bonus.told(field, field.fighter(by), Moment.WOUNDING_IN_MELEE, field.fighter(victim), "to wound", flow);
            case SHOT ->
                field.phase() == Phase.SHOOTING
                        ? Bonus.told(
                                field,
                                field.fighter(by),
                                Moment.WOUNDING_BY_SHOT,
                                field.fighter(victim),
                                "to wound",
                                flow)
                        : 0;
            case FALL, OTHER -> 0;
        };
    }

    /** After a single roll to wound, which a natural 6 may make critical. */
    private record Bite(Hit hit) implements Check.Verdict {
        @Override
        public Battlefield follow(Battlefield field, boolean passed, int natural, int total, Flow<World> flow) {
            if (!passed) {
                return field;
            }
            var wound = new Wound(hit);
            if (natural == Check.SIX && hit.isDealt()) {
                var critical = Effect.sequence(Array.fill(1 + field.figure(Figure.CRITICAL_WOUNDS), wound));
                flow.then(Check.of(
                        hit.by, Trial.CRITICAL, Topic.NONE, field.figure(Figure.CRITICAL_ROLL), critical, wound));
            } else {
                flow.then(wound);
            }
            return field;
        }
    }
}
