package io.github.hasard.edward.internal.rules.sequence;

import io.github.hasard.edward.campaign.Card;
import io.github.hasard.edward.house.Moments;
import io.github.hasard.edward.internal.rules.cards.DrawEvent;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** The event of a battle whose players have chosen its card, or chosen to have none. */
public record ChosenEvent(Option<Card> card) implements Step<World> {
    @Override
    public World run(World world, Flow<World> flow) {
        record TurnUp(Option<Card> card) implements Step<World> {
            @Override
            public World run(World world, Flow<World> flow) {
                return card.isEmpty()
                        ? world.with(world.inHand().withReady(true))
                        : DrawEvent.turnUp(world, card.get(), List.empty(), flow);
            }
        }
        world.houseRules().raise(new Moments.ArmiesReady(world.inHand().region()), flow);
        flow.then(new TurnUp(card));
        return world;
    }
}
