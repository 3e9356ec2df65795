package io.github.hasard.unpourtous.internal.rules.combat;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hook;
import io.github.hasard.unpourtous.house.Moments;
import io.github.hasard.unpourtous.internal.rules.rolls.Check;
import io.github.hasard.unpourtous.internal.rules.status.StatusChange;
import io.github.hasard.unpourtous.internal.world.FieldEffect;
import io.github.hasard.unpourtous.internal.world.Skills;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FieldEvent;
import io.github.hasard.unpourtous.skirmish.Fighter;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.Trial;
import io.github.hasard.unpourtous.warband.Moment;
import io.github.hasard.unpourtous.warband.Trait;

/** A hit with a club or the like knocks its victim out, wounded or not, unless his helmet holds. */
public record Concussion(FighterId victim) implements FieldEffect {
    public static final Hook<World> HOOK = Hook.on(
            Moments.Hit.class,
            "Any hit with a weapon of concussion knocks its victim out, unless his helmet holds.",
            (world, hit) -> hit.weapon().is(Trait.CONCUSSION) ? new Concussion(hit.victim()) : Effect.nothing());

    @Override
    public Battlefield apply(Battlefield field, Flow<World> flow) {
        Fighter target = field.fighter(victim);
        if (target.isAwake() && target.wounds() > 0) {
            var stunned = new StatusChange(victim, FieldEvent.Fate.KNOCKED_OUT);
            flow.then(Check.save(victim, Trial.HELMET, Skills.gets(field, target, Moment.BEING_STUNNED), stunned));
        }
        return field;
    }

    @Override
    public String describe() {
        return victim + " is knocked out, unless his helmet holds";
    }
}
