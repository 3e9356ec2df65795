package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Hooks;
import io.github.hasard.effect.Step;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import org.jspecify.annotations.Nullable;

/**
 * A named moment, waiting its turn so that the hooks see the world as it then is.
 *
 * @param usual what happens unless a hook answers
 */
public record AtMoment(Object moment, @Nullable Step<World> usual) implements Step<World> {
    /** Queues a moment whose answers run after it. */
    public static void after(Battlefield field, Object moment, Flow<World> flow) {
        if (World.hooks(field).hears(moment.getClass())) {
            flow.then(new AtMoment(moment, null));
        }
    }

    /** A step that the first answer to a moment replaces. */
    public static Step<World> instead(Battlefield field, Object moment, Step<World> usual) {
        return World.hooks(field).hears(moment.getClass()) ? new AtMoment(moment, usual) : usual;
    }

    @Override
    public World run(World world, Flow<World> flow) {
        Hooks<World> hooks = World.hooks(world.field());
        if (usual == null) {
            hooks.tell(world, moment, flow);
        } else {
            flow.then(hooks.instead(world, moment, usual));
        }
        return world;
    }
}
