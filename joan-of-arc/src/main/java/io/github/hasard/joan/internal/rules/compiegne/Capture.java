package io.github.hasard.joan.internal.rules.compiegne;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.joan.army.Status;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.UnitEvent.StatusChanged;
import io.github.hasard.joan.internal.rules.scoring.Ending;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.SpecialRule;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A unit that would fall is captured instead, which ends the game. Points then decide. */
public record Capture(UnitId unit) implements SpecialRule, Step<World> {

    @Override
    public Seq<String> endings() {
        return List.of("capture");
    }

    @Override
    public Option<Step<World>> falling(World world, Piece piece, Blame blame) {
        return Option.when(piece.id().equals(unit), this);
    }

    @Override
    public World run(World world, Flow<World> flow) {
        flow.emit(new StatusChanged(unit, Status.CAPTIVE));
        flow.then(new Ending("capture", Option.none()));
        return world.with(world.piece(unit).with(Status.CAPTIVE, null));
    }
}
