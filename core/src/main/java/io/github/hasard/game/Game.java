package io.github.hasard.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Form;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.dice.Distribution;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Either;
import io.vavr.control.Option;
import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.random.RandomGenerator;

/**
 * The rules of one game, set up and ready to play. Every method is pure, and a game can be shared between threads. Give
 * a game only the states and views that it made. Two games are the same if their {@link #setup set-ups} are equal;
 * {@code equals} does not say so.
 *
 * @param <S> a state: immutable, equal by value, and holding every secret
 * @param <V> what one seat knows of a state
 */
public interface Game<S, V extends View> {
    /** The game's name, for people. */
    String title();

    /** Its id, rules revision, options and data: all that a record needs to make this game again. */
    Setup setup();

    /**
     * The same game with other options or data, all validated now.
     *
     * @throws io.github.hasard.data.DataException with every problem found
     */
    Game<S, V> with(Setup setup);

    /** The seats, each at its {@link Seat#index()}. */
    Seq<Seat> seats();

    /** The first state, and the events of setting it up. */
    Transition<S> opening();

    /** What a state waits for: a decision, chance, or nothing more. */
    Turn turn(S state);

    /**
     * Plays a move or a chance outcome, and every forced step after it. The state given is left as it was.
     *
     * @return the new state and its events; or a refusal, if the move is not legal now
     */
    Either<Refusal, Transition<S>> play(S state, Move move);

    /** The move or chance outcome that a text names in this state. {@link #play} may still refuse it. */
    Either<Refusal, Move> parse(S state, String text);

    /**
     * All that a seat knows of a state.
     *
     * @throws IllegalArgumentException if the seat is not one of this game's
     */
    V view(S state, Seat seat);

    /** A state that agrees with all that the view's seat knows, with what it does not know drawn at random. */
    S imagine(V view, RandomGenerator random);

    /** The most moves and chance outcomes that a game can last, whatever the players do. */
    int stepLimit();

    /** A sensible player, if the game ships one. */
    default Option<Bot<V>> heuristic() {
        return Option.none();
    }

    /** A quick estimate of how well a seat's side stands, from 0 (lost) to 1 (won), if the game has one. */
    default OptionalDouble evaluate(S state, Seat seat) {
        return OptionalDouble.empty();
    }

    /** Whether no action is in the middle of being resolved. Exact odds of a move run until this holds. */
    default boolean isSettled(S state) {
        return !(turn(state) instanceof Turn.Chance);
    }

    /**
     * The number of the round under way, which every seat knows, in a game whose {@link #evaluate estimate} is best
     * compared as a round begins. A search then judges all its lines at those same moments.
     */
    default OptionalInt round(S state) {
        return OptionalInt.empty();
    }

    /**
     * The exact odds of each state in which a {@link Forecast} stops. By default it plays every outcome in every state. A
     * game may get the same answer with less work, as {@link io.github.hasard.effect.PositionGame} does.
     */
    default Distribution<S> endings(S state, Inquiry<S> inquiry) {
        return inquiry.enumerate(this, state);
    }

    /** How the game sets named units against each other for a {@link Matchup}, if it can. */
    default Option<Staging> staging() {
        return Option.none();
    }

    /** The options that {@link #withOption} accepts, each with its type, values, default and help. */
    default Seq<Setting<?>> settings() {
        return List.empty();
    }

    /** The keys that {@link #withOption} accepts, each with a line on its values and default. */
    default Map<String, String> options() {
        return settings().toLinkedMap(Setting::key, Setting::toString);
    }

    /** The kinds of its decisions, moves and events, its extensions' included. */
    default Kinds kinds() {
        return Kinds.none();
    }

    /** The decision that a state waits for, as data for the deciding seat; none at a chance turn or the end. */
    default Option<Description> question(S state) {
        return Option.when(turn(state) instanceof Turn.Decision, Description.UNDECLARED);
    }

    /** The unlisted moves that an open-ended decision accepts, for the deciding seat; empty for any other turn. */
    default Seq<Template> templates(S state) {
        return List.empty();
    }

    /** The form of a view's {@link View#toJson JSON}, for the game's schema. */
    default Form<? super V> viewForm() {
        return Form.any();
    }

    /** Whether {@link #view}, {@link #imagine} and each {@link Event#seenBy} take the {@link Seat#SPECTATOR} too. */
    default boolean hasSpectator() {
        return false;
    }

    /** The seats, and then the {@link Seat#SPECTATOR} if the game has one. */
    default Seq<Seat> viewers() {
        return hasSpectator() ? seats().append(Seat.SPECTATOR) : seats();
    }

    /**
     * The seat of that name, or the spectator.
     *
     * @throws IllegalArgumentException if none of the {@link #viewers} has that name
     */
    default Seat viewer(String name) {
        return Names.find(name, viewers(), Seat::name)
                .getOrElseThrow(() -> new IllegalArgumentException(
                        Names.unknown("seat", name, viewers().map(Seat::name))));
    }

    /** Whether an extension was written for this game. */
    default boolean accepts(Extension extension) {
        return false;
    }

    /**
     * This game with a rule from outside the library.
     *
     * @throws IllegalArgumentException if it was not written for this game, or the game already has one of its id
     */
    default Game<S, V> extendedBy(Extension extension) {
        if (!accepts(extension)) {
            throw Extensions.unfit(extension);
        }
        return with(setup().withExtensions(setup().extensions().plus(extension)));
    }

    /** The name under which records and the command know it, such as {@code joan-of-arc/meung}. */
    default String id() {
        return setup().game();
    }

    /** The newest revision of the rules that this code plays. {@link #with} accepts any from 1 up to it. */
    default int latestRevision() {
        return setup().revision();
    }

    /** The figures in use, each with its source. */
    default Data data() {
        return setup().data();
    }

    /** The first state, without the events of the {@link #opening}. */
    default S start() {
        return opening().state();
    }

    /** The distinct sides, in the order of the seats. */
    default Seq<String> sides() {
        return seats().map(Seat::side).distinct();
    }

    /**
     * The seat of that name.
     *
     * @throws IllegalArgumentException if no seat has that name
     */
    default Seat seat(String name) {
        return Names.find(name, seats(), Seat::name)
                .getOrElseThrow(
                        () -> new IllegalArgumentException(Names.unknown("seat", name, seats().map(Seat::name))));
    }

    /**
     * This game with one of its {@link #options} set to {@link Json#of of(value)}.
     *
     * @throws io.github.hasard.data.DataException if the key is unknown, or the value will not do
     */
    default Game<S, V> withOption(String key, Object value) {
        return with(setup().withOptions(setup().options().without(key).with(key, value)));
    }

    /**
     * This game with its data {@link Data#overriddenBy overridden}.
     *
     * @throws io.github.hasard.data.DataException with every problem in the result
     */
    default Game<S, V> withData(Json overrides) {
        return with(setup().withData(data().overriddenBy(overrides)));
    }

    /**
     * This game with its data {@link Data#overriddenBy overridden} from a file.
     *
     * @throws io.github.hasard.data.DataException if the file cannot be read, or with every problem in the result
     */
    default Game<S, V> withData(Path overrides) {
        return withData(Json.read(overrides));
    }
}
