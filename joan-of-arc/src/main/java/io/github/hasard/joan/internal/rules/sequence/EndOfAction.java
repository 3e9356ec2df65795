package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.world.World;

/** The end of an action. While it is on the agenda, that action is still being resolved. */
public enum EndOfAction implements Step<World> {
    DONE,
    /** Follows what hooks do as the action ends, which is part of it. */
    ANSWERED;

    /** Whether no action is in mid-resolution. An activation that a power has granted is not part of that power. */
    public static boolean isSettled(Agenda<World> agenda) {
        return !(agenda.find(step -> step instanceof EndOfAction || step instanceof Activation)
                        .getOrNull()
                instanceof EndOfAction);
    }

    @Override
    public World run(World world, Flow<World> flow) {
        if (this == DONE
                && world.hears(Moments.ActionEnds.class)
                && world.rulebook().hooks().raise(world, new Moments.ActionEnds(), flow)) {
            flow.then(ANSWERED);
        }
        return world;
    }
}
