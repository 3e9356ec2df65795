package io.github.hasard.game;

import io.vavr.collection.Seq;

/**
 * A new state, and what happened on the way to it.
 *
 * @param events in order, secrets included: pass a player only {@link #eventsSeenBy}
 * @param <S> the game's state
 */
public record Transition<S>(S state, Seq<Event> events) {
    /** What a seat learns of the events. */
    public Seq<Event> eventsSeenBy(Seat seat) {
        return Event.seenBy(seat, events);
    }
}
