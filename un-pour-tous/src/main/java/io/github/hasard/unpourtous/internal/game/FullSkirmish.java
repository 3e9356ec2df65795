package io.github.hasard.unpourtous.internal.game;

import io.github.hasard.data.Names;
import io.github.hasard.effect.Position;
import io.github.hasard.unpourtous.internal.world.World;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.Fencing;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishState;
import io.vavr.control.Option;

/** A skirmish or a duel with all its secrets. */
public record FullSkirmish(Position<World> position) implements SkirmishState {
    @Override
    public Battlefield field() {
        return position.world().field();
    }

    @Override
    public Option<Fencing.Split> split(FighterId fighter) {
        return position.world().split(fighter);
    }

    @Override
    public String toString() {
        return "SkirmishState(turn " + field().turn() + ", " + Names.of(field().phase()) + ")";
    }
}
