package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.internal.world.Focus;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;

/** A card's effect used outside a card, where there may be no battle for it to act on. */
public record InBattle(Effect<World> effect) implements Effect<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        if (world.battle().isEmpty()) {
            return Notes.noEffect(world, Lacks.battle(), flow);
        }
        flow.then(Focus.apart(effect));
        return world;
    }

    @Override
    public String describe() {
        return effect.describe();
    }
}
