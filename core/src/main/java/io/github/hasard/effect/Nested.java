package io.github.hasard.effect;

import io.github.hasard.game.Description;
import io.github.hasard.game.Move;
import io.github.hasard.game.Refusal;
import io.github.hasard.game.Result;
import io.github.hasard.game.Template;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.vavr.collection.Seq;
import io.vavr.control.Either;

/**
 * A step that plays a whole game inside another, such as a battle in a campaign. The inner position lives in the outer
 * world, not in the step, because it holds secrets. Both games have the same seats.
 *
 * @param <W> the outer game's world
 * @param <X> the inner game's world
 */
public interface Nested<W, X> extends Pause<W> {
    /** The inner game as it stands. */
    Position<X> inner(W world);

    /** The outer world, with the inner game moved on. */
    W withInner(W world, Position<X> inner);

    /** Carries the inner game's result into the outer one. */
    W finish(W world, Result result, Flow<W> flow);

    @Override
    default W run(W world, Flow<W> flow) {
        Turn turn = inner(world).turn();
        if (turn instanceof Turn.Over over) {
            return finish(world, over.result(), flow);
        }
        flow.pause(this, turn);
        return world;
    }

    @Override
    default Either<Refusal, Move> parse(W world, Turn turn, String text) {
        return inner(world).parse(text);
    }

    @Override
    default Either<Refusal, Move> accept(W world, Turn turn, Move move) {
        return inner(world).accept(move);
    }

    @Override
    default Description question(W world) {
        return inner(world).question().getOrElse(Description.UNDECLARED);
    }

    @Override
    default Seq<Template> templates(W world) {
        return inner(world).templates();
    }

    @Override
    default W resume(W world, Move move, Flow<W> flow) {
        Transition<Position<X>> next = inner(world).advance(move, position -> position);
        next.events().forEach(flow::emit);
        flow.then(this);
        return withInner(world, next.state());
    }
}
