package io.github.hasard.edward.internal.rules.cards;

import io.github.hasard.dice.Dice;
import io.github.hasard.edward.internal.world.World;
import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Sequel;

/** An effect that takes one number, which a card gives outright or as dice. */
public interface WithAmount extends Sequel<World> {

    /** What the dice decide. */
    String question();

    World apply(World world, int amount, Flow<World> flow);

    /** The effect, with these dice for its number. */
    default Effect<World> of(Dice amount) {
        return Effect.roll(question(), amount, this);
    }

    @Override
    default Effect<World> after(int total) {
        record Applied(WithAmount effect, int amount) implements Effect<World> {
            @Override
            public World run(World world, Flow<World> flow) {
                return effect.apply(world, amount, flow);
            }

            @Override
            public String describe() {
                return effect.describe(String.valueOf(amount));
            }
        }
        return new Applied(this, total);
    }
}
