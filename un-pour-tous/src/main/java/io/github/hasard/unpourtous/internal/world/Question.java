package io.github.hasard.unpourtous.internal.world;

import io.github.hasard.effect.Ask;
import io.github.hasard.effect.Decide;
import io.github.hasard.effect.Flow;
import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Seat;
import io.github.hasard.unpourtous.skirmish.Battlefield;
import io.github.hasard.unpourtous.skirmish.FighterId;
import io.github.hasard.unpourtous.skirmish.SkirmishMove;
import io.github.hasard.unpourtous.skirmish.Who;
import io.github.hasard.unpourtous.table.Side;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;

/** A decision whose moves and refusals depend only on the public field. */
public interface Question extends Ask<World> {
    Side side(Battlefield field);

    String prompt(Battlefield field);

    Description question(Battlefield field);

    Seq<? extends Move> moves(Battlefield field);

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
    default Description question(World world) {
        return question(world.field());
    }

    @Override
    default Seq<? extends Move> moves(World world) {
        return moves(world.field());
    }

    @Override
    default Option<Move> read(World world, String text) {
        return MoveText.read(text);
    }

    /** A decision about one fighter, which his side makes. */
    interface About extends Question {
        FighterId who();

        /** That fighter, as events name him. */
        default Who named(Battlefield field) {
            return field.fighter(who()).who();
        }

        @Override
        default Side side(Battlefield field) {
            return who().side();
        }

        @Override
        default Option<FighterId> subject() {
            return Option.some(who());
        }
    }

    /** A decision among moves of one type. */
    interface Of<M extends Move> extends Question, Decide<World, M> {
        @Override
        Seq<? extends M> moves(Battlefield field);

        Battlefield answer(Battlefield field, M move, Flow<World> flow);

        @Override
        default Seq<? extends M> moves(World world) {
            return moves(world.field());
        }

        @Override
        default World decided(World world, M move, Flow<World> flow) {
            return world.with(answer(world.field(), move, flow));
        }
    }

    /** A decision among moves of one type, and the pass. */
    interface OrPass<M extends Move> extends Question, Decide.OrPass<World, M> {
        Seq<Move> ONLY_THE_PASS = Array.of(SkirmishMove.Plain.PASS);

        Seq<? extends M> offers(Battlefield field);

        Battlefield answer(Battlefield field, M move, Flow<World> flow);

        @Override
        default Move pass() {
            return SkirmishMove.Plain.PASS;
        }

        @Override
        default Seq<? extends M> offers(World world) {
            return offers(world.field());
        }

        @Override
        default Seq<Move> moves(Battlefield field) {
            Seq<Move> offers = Seq.narrow(offers(field));
            return offers.isEmpty() ? ONLY_THE_PASS : offers.append(pass());
        }

        @Override
        default Seq<Move> moves(World world) {
            return moves(world.field());
        }

        @Override
        default World decided(World world, M move, Flow<World> flow) {
            return world.with(answer(world.field(), move, flow));
        }
    }
}
