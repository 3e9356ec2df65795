package io.github.hasard.game;

import io.vavr.Tuple;
import io.vavr.collection.Iterator;
import io.vavr.control.Option;
import java.util.random.RandomGenerator;

/** Whether a move showed anyone a secret. It needs nothing of a game but that it can imagine states. */
final class Disclosure {
    /** So many that a secret with one chance in twenty of being otherwise is missed twice in a million times. */
    private static final int IMAGININGS = 256;

    private Disclosure() {}

    /** A seat has learnt something if, in some state that it could not tell from the true one, it would have seen otherwise. */
    static <S, V extends View> boolean follows(Game<S, V> game, S before, Ply<S> ply) {
        RandomGenerator random = Seed.of(0).generator();
        return game.seats().exists(seat -> {
            V known = game.view(before, seat);
            Object seen = seen(game, ply.transition(), seat);
            return Iterator.fill(IMAGININGS, () -> game.imagine(known, random))
                    .filter(imagined -> !imagined.equals(before))
                    .map(imagined -> game.play(imagined, ply.move()))
                    .exists(other -> other.isRight()
                            ? !seen(game, other.get(), seat).equals(seen)
                            : !ply.transition().eventsSeenBy(seat).isEmpty());
        });
    }

    private static <S> Object seen(Game<S, ?> game, Transition<S> transition, Seat seat) {
        Turn next = game.turn(transition.state());
        return Tuple.of(
                game.view(transition.state(), seat),
                transition.eventsSeenBy(seat),
                Option.when(
                        next instanceof Turn.Decision decision
                                && decision.seat().equals(seat),
                        next));
    }
}
