package io.github.hasard.joan.internal.world;

import io.github.hasard.effect.Step;
import io.vavr.control.Option;
import java.util.function.Function;

/** Lets a scenario's rule replace a step of the base game. */
public final class Instead {

    private Instead() {}

    /** The step of the first rule that offers one, or else the usual step. */
    public static Step<World> of(World world, Function<SpecialRule, Option<Step<World>>> moment, Step<World> usual) {
        for (SpecialRule rule : world.rules()) {
            Option<Step<World>> special = moment.apply(rule);
            if (special.isDefined()) {
                return special.get();
            }
        }
        return usual;
    }
}
