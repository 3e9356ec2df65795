package io.github.hasard.joan.internal.rules.compiegne;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Hook;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.Subverted;
import io.github.hasard.joan.house.Moments;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.world.Lists;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.github.hasard.joan.internal.world.words.Words;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** The plotters' side wins at once when it has moved them all into areas adjacent to the traitor. */
public record Treason(UnitId traitor, Seq<UnitId> plotters) implements SpecialRule {

    @Override
    public Seq<String> endings() {
        return List.of("treason");
    }

    @Override
    public Seq<Hook<World>> hooks() {
        return List.of(Hook.on(
                Moments.Entered.class,
                "The side of " + Words.list(plotters) + " wins at once when it has moved each of them next to "
                        + traitor + ".",
                this::plot));
    }

    private Effect<World> plot(World world, Moments.Entered now) {
        Side side = Side.of(now.mover());
        return Lists.has(plotters, now.unit())
                        && world.piece(now.unit()).side() == side
                        && now.motion().travels()
                        && plotters.forAll(plotter -> isInPlace(world, plotter))
                ? Effect.<World>emit(new Subverted(traitor)).andThen(new Ending("treason", Option.some(side)))
                : Effect.nothing();
    }

    public boolean isInPlace(World world, UnitId unit) {
        Piece plotter = world.piece(unit);
        Piece target = world.piece(traitor);
        return plotter.isStanding() && target.isStanding() && world.steps(plotter.at(), target.at()) == 1;
    }
}
