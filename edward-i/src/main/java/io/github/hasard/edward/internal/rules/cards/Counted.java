package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.edward.battle.BattleEvent;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Sequel;

/** A primitive that takes one number, which a card gives outright or as dice. */
interface Counted extends Sequel<World> {
    World apply(World world, int amount, Flow<World> flow);

    @Override
    default Effect<World> after(int total) {
        record Applied(Counted primitive, int amount) implements Effect<World> {
            @Override
            public World run(World world, Flow<World> flow) {
                return primitive.apply(world, amount, flow);
            }

            @Override
            public String describe() {
                return primitive.describe(String.valueOf(amount));
            }
        }
        return new Applied(this, total);
    }

    /** Reports that a primitive found nothing to act on. */
    static World noEffect(World world, String reason, Flow<World> flow) {
        flow.emit(new BattleEvent.NoEffect(reason));
        return world;
    }
}
