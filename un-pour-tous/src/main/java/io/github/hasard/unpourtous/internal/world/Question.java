package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A decision whose moves and refusals depend only on the public field. */
public interface Question extends Ask<World> {
    Side side(Battlefield field);

    String prompt(Battlefield field);

    Seq<? extends Move> moves(Battlefield field);

    Battlefield answer(Battlefield field, Move move, Flow<World> flow);

    /** The fighter that it is about, if it is about one. */
    default Option<FighterId> subject() {
        return Option.none();
    }

    /** Whether it comes between actions, and not in the middle of one. */
    default boolean isBetweenActions() {
        return true;
    }

    default Option<Refusal> refusal(Battlefield field, Move move) {
        return Option.none();
    }

    @Override
    default Option<Refusal> refusal(World world, Move move) {
        return refusal(world.field(), move);
    }

    @Override
    default Seat seat(World world) {
        return side(world.field()).seat();
    }

    @Override
    default String prompt(World world) {
        return prompt(world.field());
    }

    @Override
    default Seq<? extends Move> moves(World world) {
        return moves(world.field());
    }

    @Override
    default World resume(World world, Move move, Flow<World> flow) {
        return world.with(answer(world.field(), move, flow));
    }

    @Override
    default Option<Move> read(World world, String text) {
        return MoveText.read(text);
    }

    /** A decision about one fighter, which his side makes. */
    interface About extends Question {
        FighterId who();

        @Override
        default Side side(Battlefield field) {
            return who().side();
        }

        @Override
        default Option<FighterId> subject() {
            return Option.some(who());
        }
    }
}
