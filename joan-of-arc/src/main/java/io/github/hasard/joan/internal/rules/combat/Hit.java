package io.github.hasard.joan.internal.rules.combat;

import io.github.hasard.effect.Flow;
import io.github.hasard.effect.Step;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.combat.Face;
import io.github.hasard.joan.internal.world.Blame;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.List;

/** A Kill or a Disrupt reaches a unit, and wounds it. It is a moment that a skill may answer instead. */
public record Hit(Seat pusher, UnitId unit, Face face, Blame blame) implements Step<World> {

    @Override
    public World run(World world, Flow<World> flow) {
        flow.then(new Wound(unit, face, blame));
        return world;
    }

    /**
     * The moment before: the hit has been allocated, and has yet to land.
     *
     * @param struck the units among which the chooser chose
     */
    public record Allocated(Hit hit, Seat chooser, List<Piece> struck) implements Step<World> {
        @Override
        public World run(World world, Flow<World> flow) {
            flow.then(world.unlessAnswered(hit));
            return world;
        }
    }
}
