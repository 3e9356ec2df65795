package io.github.hasard.cli.table;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;

/**
 * A match as one viewer has seen it, in beats. A move or a roll of which the viewer saw nothing makes no beat, so beats
 * cannot be counted to learn of it.
 *
 * @param length that of the match when it was last read
 * @param known how many beats there were once the viewer had made its last move
 */
record Story<S>(Seat viewer, Seq<Beat<S>> beats, int length, int known) {
    /** What the viewer saw of one move or roll, and the state that followed. */
    record Beat<S>(Seq<Event> events, S state) {}

    static <S> Story<S> of(Seat viewer, Match<S, ?> match) {
        var empty = new Story<S>(viewer, Vector.empty(), 0, 0);
        return new Story<>(viewer, empty.with(match.game().opening()), 0, 0);
    }

    /** This story, up to a later point of the same match. */
    Story<S> upTo(Match<S, ?> match) {
        Story<S> story = this;
        for (Ply<S> ply : match.historySince(length)) {
            Seq<Beat<S>> more = story.with(ply.transition());
            story = new Story<>(
                    viewer, more, story.length + 1, ply.seat().contains(viewer) ? more.size() : story.known);
        }
        return story;
    }

    private Seq<Beat<S>> with(Transition<S> transition) {
        Seq<Event> seen = transition.eventsSeenBy(viewer);
        return seen.isEmpty() ? beats : beats.append(new Beat<>(seen, transition.state()));
    }
}
