package io.github.hasard.joan.internal.rules.compiegne;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.house.Effects;
import io.github.hasard.joan.house.JoanOfArcRule;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.house.Tabletop;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** A unit that would fall is captured instead, which ends the game. It uses the exported API alone. */
public record Capture(UnitId unit) implements JoanOfArcRule {
    private static final String CAPTURE = "capture";

    @Override
    public String id() {
        return CAPTURE;
    }

    @Override
    public Iterable<String> endings() {
        return List.of(CAPTURE);
    }

    @Override
    public Iterable<Hook<Tabletop>> hooks() {
        return List.of(Hook.on(
                Moments.Falling.class,
                "If " + unit
                        + " would be Disrupted or destroyed, a capture ends the battle instead, and points decide.",
                (field, now) -> now.unit().equals(unit)
                        ? Effects.capture(unit).andThen(Effects.end(CAPTURE, Option.none()))
                        : Effect.nothing()));
    }
}
