package io.github.hasard.joan.internal.rules.cards;

import io.github.hasard.effect.Effect;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.joan.army.UnitId;
import io.github.hasard.joan.battle.BattleMove.UsePower;
import io.github.hasard.joan.internal.world.Offer;
import io.github.hasard.joan.internal.world.Power;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A power's moment has come. One that is optional, or costs something, may be declined. */
record Occasion(Seat seat, UnitId unit, Power power) implements Effect<World>, Offer<UsePower> {

    @Override
    public Seat seat(World world) {
        return seat;
    }

    @Override
    public String prompt(World world) {
        return "Use the power, or pass";
    }

    @Override
    public Description question(World world) {
        return Decisions.USE_POWER.describe(this);
    }

    @Override
    public Array<UsePower> offers(World world) {
        return Powers.isUsable(world, seat, world.piece(unit), power)
                ? Array.of(new UsePower(unit, power.name()))
                : Array.empty();
    }

    @Override
    public Seq<Move> moves(World world) {
        return power.when().isOptional() || !power.cost().isEmpty()
                ? Offer.super.moves(world)
                : Seq.narrow(offers(world));
    }

    @Override
    public World decided(World world, UsePower use, Flow<World> flow) {
        return Powers.use(world, seat, use, flow);
    }

    @Override
    public String describe() {
        return power.describe();
    }
}
