package io.github.hasard.game;

import io.github.hasard.data.Names;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * A decision, with all that the deciding seat may know and nothing more. Each part is worked out only when it is asked
 * for. Its lists cannot be changed. It is for one thread.
 *
 * @param <V> the game's view
 */
public final class Situation<V extends View> {
    private final Match<?, V> match;
    private final Turn.Decision decision;
    private final Streams streams;
    private @Nullable V view;
    private @Nullable RandomGenerator random;

    Situation(Match<?, V> match, Turn.Decision decision, Streams streams) {
        this.match = match;
        this.decision = decision;
        this.streams = streams;
    }

    /** The rules, with this match's options and data. */
    public Game<?, V> game() {
        return match.game();
    }

    /** Who must choose. */
    public Seat seat() {
        return decision.seat();
    }

    /** What is being chosen, as a stable word such as {@code deploy}. */
    public String kind() {
        return question().kind();
    }

    /** What is being chosen, as data: its kind, and the pieces, places and details that it concerns. */
    public Description question() {
        return question(match);
    }

    /** What is being chosen, in words for people. */
    public String prompt() {
        return decision.prompt();
    }

    /** The listed moves: at least one, in a fixed order. */
    public List<Move> moves() {
        return decision.moves().asJava();
    }

    /** The listed moves as data, in the same order. */
    public List<Description> choices() {
        return decision.moves().map(this::describe).asJava();
    }

    /** Whether legal moves that are not listed are accepted too. */
    public boolean isOpenEnded() {
        return decision.openEnded();
    }

    /** The forms of those unlisted moves. */
    public List<Template> templates() {
        return templates(match);
    }

    /** What the seat knows of the position. */
    public V view() {
        if (view == null) {
            view = match.view(seat());
        }
        return view;
    }

    /** What the seat has seen happen since it last chose a move, that move's own events included. */
    public List<Event> events() {
        return match.newsFor(seat()).toArray().asJava();
    }

    /** A move as data. */
    public Description describe(Move move) {
        return game().kinds().describe(move);
    }

    /** An event as data. */
    public Description describe(Event event) {
        return game().kinds().describe(event);
    }

    /** The seat's own source of chance, which a seed repeats and which tells nothing of the dice. */
    public RandomGenerator random() {
        if (random == null) {
            random = streams.forBot(seat(), match.length());
        }
        return random;
    }

    /**
     * The move that a text names. If it is not a listed one, the rules may still refuse it.
     *
     * @throws IllegalArgumentException if it names none
     */
    public Move move(String text) {
        return move(match, text);
    }

    /**
     * What the game's heuristic would play.
     *
     * @throws IllegalStateException if the game ships none
     */
    public Move heuristic() {
        return ask(game().heuristic()
                .getOrElseThrow(() -> new IllegalStateException(game().id() + " has no heuristic bot.")));
    }

    /** What a bot would play. */
    public Move ask(Bot<? super V> bot) {
        return bot.choose(view(), decision.moves(), random());
    }

    /** A match to try moves on, {@link Match#fork imagined} from the view. Each has other dice and other secrets. */
    public Match<?, V> fork() {
        return match.fork(seat(), Seed.of(random().nextLong()));
    }

    private static <S> Description question(Match<S, ?> match) {
        return match.game().question(match.state()).getOrElse(Description.UNDECLARED);
    }

    private static <S> List<Template> templates(Match<S, ?> match) {
        return match.game().templates(match.state()).asJava();
    }

    private static <S> Move move(Match<S, ?> match, String text) {
        return match.game()
                .parse(match.state(), text)
                .getOrElseThrow(refusal -> new IllegalArgumentException(Names.quote(text) + " is refused. " + refusal));
    }
}
