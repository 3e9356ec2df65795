package io.github.hasard.edward.internal.world;

import io.github.hasard.edward.army.Side;
import io.github.hasard.edward.campaign.Region;
import io.github.hasard.edward.house.Adjusted;
import io.github.hasard.edward.house.EdwardRule;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hooks;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Extensions;
import io.github.hasard.game.Setup;
import io.vavr.control.Option;
import org.jspecify.annotations.Nullable;

/** A game's house rules. Hooks cannot be compared, so these are equal when their extensions are. */
public record HouseRules(Extensions extensions, Hooks<World> hooks) {

    /** The rules that a set-up names, or a {@code DataException} naming one that is missing or is another game's. */
    public static HouseRules of(Setup setup) {
        return new HouseRules(
                setup.extensions(),
                Hooks.<World>none().plus(setup.extensions().as(EdwardRule.class).flatMap(EdwardRule::hooks)));
    }

    /** Queues a moment, if any hook waits for it. The hooks see the world as it is when its turn comes. */
    public void raise(Object moment, Flow<World> flow) {
        record Raise(Object moment) implements Step<World> {
            @Override
            public World run(World world, Flow<World> flow) {
                world.houseRules().hooks().tell(world, moment, flow);
                return world;
            }
        }
        if (hooks.hears(moment.getClass())) {
            flow.then(new Raise(moment));
        }
    }

    /** Tells what house rules add to a figure, if anything. */
    public static void report(Adjusted.Figure figure, Region region, Option<Side> side, int by, Flow<World> flow) {
        if (by != 0) {
            flow.emit(new Adjusted(figure, region, side, by));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HouseRules that && extensions.equals(that.extensions);
    }

    @Override
    public int hashCode() {
        return extensions.hashCode();
    }
}
