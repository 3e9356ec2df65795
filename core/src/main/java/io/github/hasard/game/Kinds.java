package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.HashMap;
import java.util.Locale;

/**
 * Every kind of decision, move and event that a game declares.
 *
 * <p>A move or an event that is not declared is still described: its kind comes from the name of its class, and its
 * details from {@link Json#of}.
 */
public final class Kinds {
    private static final Kinds NONE = new Kinds(Array.empty(), Array.empty(), Array.empty());

    private final Seq<Declaration<?>> decisions;
    private final Seq<Declaration<?>> moves;
    private final Seq<Declaration<?>> events;

    /** Only ever looked up, so its order is never seen. */
    private final java.util.Map<Class<?>, Seq<Declaration<?>>> byClass = new HashMap<>();

    private Kinds(Seq<Declaration<?>> decisions, Seq<Declaration<?>> moves, Seq<Declaration<?>> events) {
        this.decisions = distinct("decision", decisions);
        this.moves = distinct("move", moves);
        this.events = distinct("event", events);
        this.moves
                .appendAll(this.events)
                .forEach(each -> byClass.merge(each.subject(), Array.of(each), Seq::appendAll));
    }

    /** No declarations. */
    public static Kinds none() {
        return NONE;
    }

    /** These and some decisions. */
    public Kinds withDecisions(Declaration<?>... more) {
        return new Kinds(decisions.appendAll(Array.of(more)), moves, events);
    }

    /** These and some moves. */
    public Kinds withMoves(Declaration<?>... more) {
        return new Kinds(decisions, moves.appendAll(Array.of(more)), events);
    }

    /** These and some events. */
    public Kinds withEvents(Declaration<?>... more) {
        return new Kinds(decisions, moves, events.appendAll(Array.of(more)));
    }

    /**
     * These and others.
     *
     * @throws IllegalArgumentException if two declarations have one kind
     */
    public Kinds plus(Kinds other) {
        return other.decisions.isEmpty() && other.byClass.isEmpty()
                ? this
                : new Kinds(
                        decisions.appendAll(other.decisions),
                        moves.appendAll(other.moves),
                        events.appendAll(other.events));
    }

    /** The decisions, in the order declared. */
    public Seq<Declaration<?>> decisions() {
        return decisions;
    }

    /** The moves, in the order declared. */
    public Seq<Declaration<?>> moves() {
        return moves;
    }

    /** The events, in the order declared. */
    public Seq<Declaration<?>> events() {
        return events;
    }

    /** A move as data. */
    public Description describe(Move move) {
        return described(move);
    }

    /** An event as data. */
    public Description describe(Event event) {
        return described(event);
    }

    /** An event's {@link Declaration#type type}. */
    public String typeOf(Event event) {
        return declarationOf(event)
                .map(Declaration::type)
                .getOrElse(event.getClass().getSimpleName());
    }

    /** The declaration that a move or an event falls under. */
    public Option<Declaration<?>> declarationOf(Object value) {
        return byClass.getOrDefault(classOf(value), Array.empty()).find(each -> each.covers(value));
    }

    private Description described(Object value) {
        return declarationOf(value).map(declared -> declared.describeAny(value)).getOrElse(() -> undeclared(value));
    }

    private static Description undeclared(Object value) {
        Json details = value instanceof Record || value instanceof Json.Writable ? Json.of(value) : Json.NULL;
        String kind = value instanceof Enum<?> constant
                ? Names.of(constant)
                : value.getClass()
                        .getSimpleName()
                        .replaceAll("(?<=[a-z0-9])(?=[A-Z])", "-")
                        .toLowerCase(Locale.ROOT);
        return new Description(
                kind,
                Array.empty(),
                Array.empty(),
                details.isObject()
                        ? details
                        : value instanceof Move move ? Json.object().with("text", move.text()) : Json.object());
    }

    private static Class<?> classOf(Object value) {
        return value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
    }

    private static Seq<Declaration<?>> distinct(String what, Seq<Declaration<?>> given) {
        Seq<Declaration<?>> all = given.distinct();
        all.removeAll(all.distinctBy(Declaration::kind)).headOption().forEach(twice -> {
            throw new IllegalArgumentException(
                    "Two kinds of " + what + " are called " + Names.quote(twice.kind()) + ".");
        });
        return all;
    }
}
