package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.dice.Roll;
import io.github.hasard.dice.Throw;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Rolling;

/**
 * A rule at which exact odds merge the ways that reach it, and work out all that it sets off as one piece. They do so at
 * every roll, and this is a roll of no dice.
 */
public interface Confluence extends Rule, Rolling<World, Boolean> {
    @Override
    default World run(World world, Flow<World> flow) {
        return Rule.super.run(world, flow);
    }

    @Override
    default String what(World world) {
        return "Nothing";
    }

    @Override
    default Roll<Boolean> roll(World world) {
        return Roll.always(true);
    }

    @Override
    default World settle(World world, Throw<Boolean> thrown, Flow<World> flow) {
        return run(world, flow);
    }
}
