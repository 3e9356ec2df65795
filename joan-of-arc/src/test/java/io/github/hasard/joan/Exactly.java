package io.github.hasard.joan;

import io.github.hasard.dice.Distribution;
import io.github.hasard.effect.Position;
import io.github.hasard.game.Event;
import io.github.hasard.game.Move;
import io.github.hasard.game.Transition;
import io.github.hasard.game.Turn;
import io.github.hasard.joan.internal.world.World;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/** Works out what follows from a position by trying every chance outcome, passing at each choice where it can. */
public final class Exactly {

    private Exactly() {}

    /** The odds of the first thing that an event answers. */
    public static <T> Distribution<T> first(Position<World> position, Function<Event, Option<T>> question) {
        return first(position, question, new java.util.HashMap<>());
    }

    private static <T> Distribution<T> first(
            Position<World> position,
            Function<Event, Option<T>> question,
            java.util.Map<Position<World>, Distribution<T>> known) {
        Distribution<T> odds = known.get(position);
        if (odds == null) {
            Distribution<? extends Move> moves = position.turn() instanceof Turn.Chance chance
                    ? chance.odds()
                    : Distribution.certain(
                            ((Turn.Decision) position.turn()).moves().last());
            odds = moves.flatMap(move -> {
                Transition<Position<World>> next = position.play(move).get();
                Seq<T> answers = next.events().flatMap(question);
                return answers.isEmpty() ? first(next.state(), question, known) : Distribution.certain(answers.head());
            });
            known.put(position, odds);
        }
        return odds;
    }
}
