package io.github.hasard.pictures;

import io.github.hasard.data.Json;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Ply;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Transition;
import io.github.hasard.game.View;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * A game told in steps, each some narration and the views that follow it. A step ends when there is something to tell
 * and the picture has changed, or after a few lines. What the reader does not see makes no step, so steps cannot be
 * counted to learn of hidden moves.
 */
public final class Replay {
    /** The view is the first seat's, and there is a frame of the reel for each seat. */
    record Step(Seq<String> lines, View view, Seq<Seq<Integer>> frames) {}

    private static final int LINES_A_STEP = 5;

    private final String title;
    private final Seq<Seat> seats;
    private final boolean secretsTold;
    private final Seq<Step> steps;
    private final String ending;
    private final Json reel;

    private Replay(Match<?, ?> match, Option<Seat> reader) {
        title = match.game().title();
        seats = reader.isDefined() ? reader.toVector() : match.game().seats();
        secretsTold = reader.isEmpty();
        var filling = new Reel();
        steps = cut(match, seats, moment -> reader.map(moment::eventsSeenBy).getOrElse(moment::events), filling);
        reel = filling.tables();
        ending = match.isOver() ? match.result().summary() : "The record stops here, before the end of the game.";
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
        return Pictures.svg(steps.get(step).view());
    }

    /** One page that steps through the game, and needs no other file and no network. */
    public String html() {
        return Page.of(this);
    }

    String title() {
        return title;
    }

    Seq<Seat> seats() {
        return seats;
    }

    boolean tellsSecrets() {
        return secretsTold;
    }

    Seq<Step> steps() {
        return steps;
    }

    Json reel() {
        return reel;
    }

    String ending() {
        return ending;
    }

    private static <S, V extends View> Seq<Step> cut(
            Match<S, V> match, Seq<Seat> seats, Function<Transition<?>, Seq<Event>> told, Reel reel) {
        Game<S, V> game = match.game();
        var pictures = new Pictures();
        Function<S, Seq<View>> views = state -> seats.map(seat -> game.view(state, seat));
        Seq<Step> steps = Vector.empty();
        Seq<String> lines = Vector.empty();
        Seq<Seq<Integer>> shown = Vector.empty();
        for (Transition<S> moment : match.history().map(Ply::transition).prepend(game.opening())) {
            Seq<String> news = told.apply(moment).map(Event::text);
            if (news.isEmpty() && !steps.isEmpty()) {
                continue;
            }
            lines = lines.appendAll(news);
            Seq<View> now = views.apply(moment.state());
            Seq<Seq<Integer>> drawn = now.map(pictures::draw).map(reel::frame);
            if (!drawn.equals(shown) || lines.size() >= LINES_A_STEP) {
                steps = steps.append(new Step(lines, now.head(), drawn));
                lines = Vector.empty();
                shown = drawn;
            }
        }
        Seq<View> last = views.apply(match.state());
        Seq<Seq<Integer>> drawn = last.map(pictures::draw).map(reel::frame);
        return lines.isEmpty() && drawn.equals(shown) ? steps : steps.append(new Step(lines, last.head(), drawn));
    }
}
