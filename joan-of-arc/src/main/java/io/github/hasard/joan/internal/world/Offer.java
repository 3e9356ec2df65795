package io.github.hasard.joan.internal.world;

import static io.github.hasard.joan.battle.BattleMove.PASS;

import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A choice among moves of one type, which the player may decline with a pass. */
public interface Offer<M extends Move> extends Decide.OrPass<World, M> {
    @Override
    Array<? extends M> offers(World world);

    @Override
    default Move pass() {
        return PASS;
    }

    @Override
    default Seq<Move> moves(World world) {
        Array<Move> offers = Array.narrow(offers(world));
        return offers.isEmpty() ? Menu.ONLY_PASS : offers.append(PASS);
    }

    @Override
    @SuppressWarnings("unchecked") // Any listed move but the pass is an offer.
    default World resume(World world, Move move, Flow<World> flow) {
        return PASS.equals(move) ? passed(world, flow) : decided(world, (M) move, flow);
    }
}
