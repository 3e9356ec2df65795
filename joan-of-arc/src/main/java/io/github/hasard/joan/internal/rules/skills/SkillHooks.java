package io.github.hasard.joan.internal.rules.skills;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.joan.army.Skill;
import io.github.hasard.joan.battle.CombatEvent.Cancelled;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.combat.Hit;
import io.github.hasard.joan.internal.rules.combat.Push;
import io.github.hasard.joan.internal.rules.combat.Wound;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;

/** The skills that answer a moment. Those that only bend a step, such as Parry or Withdraw, are read by that step. */
public final class SkillHooks {
    public static final Seq<Hook<World>> ALL = List.of(
            Hook.on(Moments.Activated.class, "A Mercenary rolls for a second action.", Mercenary::answer),
            Hook.on(Hit.Allocated.class, "A Bodyguard may take an ally's wound.", Bodyguard::answer),
            Hook.on(Hit.class, "A unit that gives ground is pushed instead of taking a Disrupt.", GiveGround::answer),
            Hook.on(Wound.Dealt.class, "A Tough unit rolls to survive a Kill.", Tough::answer),
            Hook.on(
                    Push.NoRoom.class,
                    "A unit that stands fast ignores a Push that it has no room for.",
                    SkillHooks::standFast));

    private SkillHooks() {}

    private static Effect<World> standFast(World world, Push.NoRoom now) {
        return world.piece(now.unit()).knows(Skill.STAND_FAST)
                ? Effect.emit(new Cancelled(now.unit(), Face.PUSH, now.unit()))
                : Effect.nothing();
    }
}
