package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;

/** The end of an action. While it is on the agenda, that action is still being resolved. */
public enum EndOfAction implements Step<World> {
    DONE;

    /** Whether no action is in mid-resolution. An activation that a power has granted is not part of that power. */
    public static boolean isSettled(Agenda<World> agenda) {
        for (Agenda<World> rest = agenda; !rest.isEmpty() && !(rest.top() instanceof Activation); rest = rest.rest()) {
            if (rest.top() == DONE) {
                return false;
            }
        }
        return true;
    }

    @Override
    public World run(World world, Flow<World> flow) {
        World next = world;
        for (SpecialRule rule : world.rules()) {
            next = rule.settled(next);
        }
        return next;
    }
}
