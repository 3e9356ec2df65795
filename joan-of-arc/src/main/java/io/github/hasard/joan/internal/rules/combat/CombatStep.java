package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.joan.internal.world.World;

/** A step that can say how its attack stands. */
public interface CombatStep {

    FightProgress progress(World world);
}
