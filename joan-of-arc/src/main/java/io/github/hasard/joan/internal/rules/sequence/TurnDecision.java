package io.github.hasard.joan.internal.rules.sequence;

import io.github.hasard.effect.Ask;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.joan.internal.world.World;
import io.vavr.control.Option;

/** A decision whose unlisted moves can be read from text, and refused by the rule that they break. */
interface TurnDecision extends Ask<World> {

    @Override
    default Option<Move> read(World world, String text) {
        return MoveText.read(world, text);
    }

    @Override
    default Option<Refusal> refusal(World world, Move move) {
        return Refusals.explain(world, seat(world), move);
    }
}
