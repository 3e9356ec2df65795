package io.github.hasard.joan.internal.rules.compiegne;

import io.github.hasard.effect.Flow;
import io.github.hasard.joan.army.Side;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.ScenarioEvent.Subverted;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.world.Entry;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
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
    public World entered(World world, Entry entry, Flow<World> flow) {
        Side side = Side.of(entry.mover());
        if (plotters.contains(entry.unit())
                && world.piece(entry.unit()).side() == side
                && entry.motion().travels()
                && plotters.forAll(plotter -> isInPlace(world, plotter))) {
            flow.emit(new Subverted(traitor));
            flow.then(new Ending("treason", Option.some(side)));
        }
        return world;
    }

    public boolean isInPlace(World world, UnitId unit) {
        Piece plotter = world.piece(unit);
        Piece target = world.piece(traitor);
        return plotter.isStanding() && target.isStanding() && world.steps(plotter.at(), target.at()) == 1;
    }
}
