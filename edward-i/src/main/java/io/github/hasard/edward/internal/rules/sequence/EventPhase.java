package io.github.hasard.edward.internal.rules.sequence;

import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.rules.cards.DrawEvent;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;

/** From two orders of battle to a briefing. Whatever game has a battle in hand begins its event with this step. */
public record EventPhase() implements Step<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        world.houseRules().raise(new Moments.ArmiesReady(world.inHand().region()), flow);
        flow.then(new DrawEvent());
        return world;
    }
}
