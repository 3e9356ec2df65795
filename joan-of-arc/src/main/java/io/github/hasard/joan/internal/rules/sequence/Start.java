package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Agenda;
import io.github.hasard.effect.Position;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Transition;
import io.github.hasard.joan.army.Resource;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.internal.world.Scenario;
import io.github.hasard.joan.internal.world.World;
import java.util.function.Function;

/** A battle's table before play, and the step that begins it. */
public record Start(World world, Step<World> first) {

    /** As the scenario lays it out. */
    public static Start of(Scenario scenario) {
        return new Start(Opening.world(scenario), new Opening());
    }

    /** This start with more Scheme Points for each side. */
    public Start plus(int french, int english) {
        Scenario scenario = world.scenario();
        return new Start(
                world.plus(scenario.leader(Side.FRENCH), french, Resource.SCHEME)
                        .plus(scenario.leader(Side.ENGLISH), english, Resource.SCHEME),
                first);
    }

    public <S> Transition<S> begin(Function<Position<World>, S> wrap) {
        return Position.start(world, Agenda.of(first), wrap);
    }
}
