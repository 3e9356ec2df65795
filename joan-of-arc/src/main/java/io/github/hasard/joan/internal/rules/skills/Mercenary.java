package io.github.hasard.joan.internal.rules.skills;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.RoundEvent.NothingFollowed;
import io.github.hasard.joan.battle.UnitEvent.AbilityUsed;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.World;

/** A Mercenary that passes its test as it is activated gains a second action. */
record Mercenary(UnitId unit) implements Effect<World> {

    static Effect<World> answer(World world, Moments.Activated now) {
        return world.piece(now.unit()).knows(Skill.MERCENARY)
                ? new TestRoll(
                        now.unit(), Skill.MERCENARY, new Mercenary(now.unit()), Effect.emit(new NothingFollowed()))
                : Effect.nothing();
    }

    @Override
    public World run(World world, Flow<World> flow) {
        flow.emit(new AbilityUsed(unit, "mercenary", describe()));
        return world.withActor(unit, Actor::withAnotherAction);
    }

    @Override
    public String describe() {
        return "it gains a second action";
    }
}
