package io.github.hasard.edward.internal.world;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolled;
import io.github.hasard.effect.Rolling;

/** A roll of plain dice whose faces go into an event of the game's own. */
public interface DiceRoll extends Rolling<World, Integer> {
    @Override
    Dice roll(World world);

    World after(World world, Rolled rolled, Flow<World> flow);

    @Override
    default World settle(World world, Throw<Integer> thrown, Flow<World> flow) {
        return after(world, Rolled.of(what(world), roll(world), thrown), flow);
    }
}
