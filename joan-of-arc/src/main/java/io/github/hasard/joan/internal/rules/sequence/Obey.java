package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Flow;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.internal.rules.cards.OnUnit;
import io.github.hasard.joan.internal.world.Actor;
import io.github.hasard.joan.internal.world.Piece;
import io.github.hasard.joan.internal.world.World;

/** A unit joins the activation under way, as a commanded one does. With none under way, nothing happens. */
public record Obey() implements OnUnit {

    public static World join(World world, UnitId unit, Flow<World> flow) {
        return Orders.activate(world, Actor.of(unit, Actor.Gait.FREE, true), flow);
    }

    @Override
    public boolean suits(World world, Seat seat, Piece piece) {
        return !world.actors().isEmpty() && world.actor(piece.id()).isEmpty();
    }

    @Override
    public World apply(World world, Seat seat, Piece piece, Flow<World> flow) {
        return join(world, piece.id(), flow);
    }

    @Override
    public String describe() {
        return "it joins the activation";
    }
}
