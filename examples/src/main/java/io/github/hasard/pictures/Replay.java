package io.github.hasard.pictures;

import io.github.hasard.game.Event;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Iterator;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.function.IntConsumer;

/**
 * A game told in steps, each some narration and the position that follows it. A step ends when there is something to
 * tell and the action is resolved, or after a few lines. What the reader does not see makes no step, so steps cannot be
 * counted to learn of hidden moves. Nothing is drawn until it is asked for.
 */
public final class Replay {
    /** Some lines, and how many plies have been played once they are told. */
    record Step(Seq<String> lines, int length) {}

    private static final int LINES_A_STEP = 5;

    private final Match<?, ?> match;
    private final Option<Seat> reader;
    private final Seq<Step> steps;

    private Replay(Match<?, ?> match, Option<Seat> reader) {
        this.match = match;
        this.reader = reader;
        steps = cut(match, reader);
    }

    /** The referee's replay: every event, secrets included, and each seat's view. */
    public static Replay of(Match<?, ?> match) {
        return new Replay(match, Option.none());
    }

    /** One seat's replay, made only of its views, the events that it saw, and the result. */
    public static Replay seenBy(Seat seat, Match<?, ?> match) {
        return new Replay(match, Option.some(seat));
    }

    /** Steps are numbered from 0, the opening position, to this. */
    public int lastStep() {
        return steps.size() - 1;
    }

    /**
     * The picture of one step, as an SVG document. In the referee's replay it is the first seat's.
     *
     * @throws IllegalArgumentException if there is no such step
     */
    public String svg(int step) {
        if (step < 0 || step > lastStep()) {
            throw new IllegalArgumentException("There is no step " + step + ". The steps are 0 to " + lastStep() + ".");
        }
        return Pictures.svg(
                views(match, steps.subSequence(step, step + 1)).next().head());
    }

    /** One page that steps through the game, and needs no other file and no network. */
    public String html() {
        return html(step -> {});
    }

    /** The page, with word of each step as it is drawn. */
    public String html(IntConsumer progress) {
        return Page.of(this, progress);
    }

    String title() {
        return match.game().title();
    }

    Seq<Seat> seats() {
        return reader.isDefined() ? reader.toVector() : match.game().seats();
    }

    boolean tellsSecrets() {
        return reader.isEmpty();
    }

    Seq<Step> steps() {
        return steps;
    }

    /** For each step in turn, the view of each of the {@link #seats}. */
    Iterator<Seq<View>> views() {
        return views(match, steps);
    }

    String ending() {
        return match.isOver() ? match.result().summary() : "The record stops here, before the end of the game.";
    }

    private <S, V extends View> Iterator<Seq<View>> views(Match<S, V> played, Seq<Step> wanted) {
        var lengths = new BitSet();
        wanted.forEach(step -> lengths.set(step.length()));
        return played.transitions()
                .zipWithIndex()
                .filter(moment -> lengths.get(moment._2))
                .map(moment -> seats().map(seat -> played.game().view(moment._1.state(), seat)));
    }

    private static <S, V extends View> Seq<Step> cut(Match<S, V> match, Option<Seat> reader) {
        var steps = new ArrayList<Step>();
        Seq<String> lines = Vector.empty();
        int length = 0;
        for (Transition<S> moment : match.transitions()) {
            Seq<Event> news = reader.map(moment::eventsSeenBy).getOrElse(moment::events);
            lines = lines.appendAll(news.map(Event::text));
            boolean full = !news.isEmpty()
                    && (lines.size() >= LINES_A_STEP || match.game().isSettled(moment.state()));
            if (length == 0 || full || (length == match.length() && !lines.isEmpty())) {
                steps.add(new Step(lines, length));
                lines = Vector.empty();
            }
            length++;
        }
        // The last step shows the last position, even if nothing was told of the way there.
        if (steps.size() > 1) {
            steps.add(new Step(steps.remove(steps.size() - 1).lines(), match.length()));
        }
        return Array.ofAll(steps);
    }
}
