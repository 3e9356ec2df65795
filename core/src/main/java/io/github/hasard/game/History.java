package io.github.hasard.game;

import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.List;
import io.vavr.control.Option;
import java.util.ArrayList;

/**
 * What has been played, as an immutable stack. Only the latest chapter keeps its states and events. An earlier one keeps
 * its first state and its moves, and is played again when it is wanted, so a long game costs little more than its moves.
 */
final class History<S> {
    /** In plies: most battles fit in one. */
    static final int CHAPTER = 1024;

    /** A move, and who chose it: nobody, if it was chance. */
    record Entry(Option<Seat> seat, Move move) {
        static final String CHANCE = "chance";

        /** As a record stores it. */
        String text() {
            return seat.map(Seat::name).getOrElse(CHANCE) + ": " + move.text();
        }
    }

    private record Chapter<S>(S from, Array<Entry> entries) {}

    /** What all the plies of one chapter share. The earlier chapters are full, and the latest comes first. */
    private record Past<S>(Game<S, ?> game, List<Chapter<S>> chapters, S from) {}

    private final Past<S> past;
    private final List<Ply<S>> recent;

    private History(Past<S> past, List<Ply<S>> recent) {
        this.past = past;
        this.recent = recent;
    }

    static <S> History<S> from(Game<S, ?> game, S first) {
        return new History<>(new Past<>(game, List.empty(), first), List.empty());
    }

    S state() {
        return recent.isEmpty() ? past.from() : recent.head().transition().state();
    }

    int length() {
        return past.chapters().size() * CHAPTER + recent.size();
    }

    History<S> plus(Ply<S> ply) {
        if (recent.size() < CHAPTER) {
            return new History<>(past, recent.prepend(ply));
        }
        var full = new Chapter<>(past.from(), recentEntries());
        return new History<>(new Past<>(past.game(), past.chapters().prepend(full), state()), List.of(ply));
    }

    /** The latest ply, of which there must be one. */
    Ply<S> last() {
        return recent.head();
    }

    /** All but the {@link #last} ply. */
    History<S> rest() {
        if (recent.size() > 1 || past.chapters().isEmpty()) {
            return new History<>(past, recent.tail());
        }
        Chapter<S> earlier = past.chapters().head();
        return new History<>(
                new Past<>(past.game(), past.chapters().tail(), earlier.from()),
                replay(earlier).toList().reverse());
    }

    /** The plies after the first {@code length}, the earliest first, each made only when it is reached. */
    Iterator<Ply<S>> since(int length) {
        int from = Math.max(0, length);
        int closed = past.chapters().size();
        if (from >= closed * CHAPTER) {
            return recent.take(length() - from).reverse().iterator();
        }
        return past.chapters()
                .take(closed - from / CHAPTER)
                .reverse()
                .iterator()
                .flatMap(this::replay)
                .drop(from % CHAPTER)
                .concat(recent.reverse().iterator());
    }

    /** Every move, the earliest first, with nothing played again. */
    Iterator<Entry> entries() {
        return past.chapters()
                .reverse()
                .iterator()
                .flatMap(Chapter::entries)
                .concat(recentEntries().iterator());
    }

    private Array<Entry> recentEntries() {
        return Array.ofAll(recent.reverse().map(ply -> new Entry(ply.seat(), ply.move())));
    }

    private Iterator<Ply<S>> replay(Chapter<S> chapter) {
        var plies = new ArrayList<Ply<S>>(CHAPTER);
        S state = chapter.from();
        for (Entry entry : chapter.entries()) {
            Transition<S> next = past.game().play(state, entry.move()).get();
            plies.add(new Ply<>(entry.seat(), entry.move(), next));
            state = next.state();
        }
        return Iterator.ofAll(plies);
    }
}
