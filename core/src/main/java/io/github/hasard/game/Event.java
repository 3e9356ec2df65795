package io.github.hasard.game;

import io.vavr.collection.Seq;
import io.vavr.control.Option;

/**
 * Something that happened, and why. Events are immutable and equal by value; a game's are public records, whose
 * components programs can read, or write out with {@link io.github.hasard.data.Json#of}.
 */
public interface Event {
    /** A sentence for people. */
    String text();

    /** What a seat learns of it: the event itself, a vaguer one that holds no secret, or nothing. */
    default Option<Event> seenBy(Seat seat) {
        return Option.some(this);
    }

    /** What a seat learns of several events. */
    static Seq<Event> seenBy(Seat seat, Seq<Event> events) {
        return events.flatMap(event -> event.seenBy(seat));
    }
}
