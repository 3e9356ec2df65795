package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;

/**
 * One of a game's options, declared once. The declaration reads the option, describes it to people, and gives an app
 * what it needs to offer it.
 *
 * @param <T> the value that the game reads
 */
public final class Setting<T> {
    /** What a setting takes. */
    public enum Type {
        /** True or false. */
        FLAG,
        /** A whole number from {@link #min} to {@link #max}. */
        WHOLE,
        /** One of the {@link #values}. */
        CHOICE,
        /** Any text. */
        TEXT,
        /** An object, as a file holds it; or one of the {@link #values}, if there are any. */
        FILE
    }

    private record Domain(Type type, Seq<String> values, int min, int max) {
        static Domain of(Type type, Seq<String> values) {
            return new Domain(type, values, 0, 0);
        }
    }

    private final String key;
    private final String help;
    private final Domain domain;
    private final Json usual;
    private final Function<Option<Node>, T> reader;

    private Setting(String key, String help, Domain domain, Json usual, Function<Option<Node>, T> reader) {
        this.key = key;
        this.help = help;
        this.domain = domain;
        this.usual = usual;
        this.reader = reader;
    }

    /** True or false. Here and below, {@code help} says what the option sets, with no capital or full stop. */
    public static Setting<Boolean> flag(String key, boolean usual, String help) {
        return new Setting<>(
                key,
                help,
                Domain.of(Type.FLAG, Array.empty()),
                Json.of(usual),
                given -> given.map(Node::flag).getOrElse(usual));
    }

    /** A whole number within bounds, both included. */
    public static Setting<Integer> whole(String key, int min, int max, int usual, String help) {
        return new Setting<>(
                key,
                help,
                new Domain(Type.WHOLE, Array.empty(), min, max),
                Json.of(usual),
                given -> given.map(node -> node.whole(min, max)).getOrElse(usual));
    }

    /** One of some values, each named as {@link Json#of} writes it: words, numbers or an enum's constants. */
    public static <T> Setting<T> choice(String key, Iterable<T> values, T usual, String help) {
        Function<T, String> name = value -> Json.of(value).text().get();
        Seq<T> all = Array.ofAll(values);
        return new Setting<>(
                key,
                help,
                Domain.of(Type.CHOICE, all.map(name)),
                Json.of(usual),
                given -> given.flatMap(node ->
                                usual instanceof Number ? numberAmong(node, all, name) : node.oneOf("value", all, name))
                        .getOrElse(usual));
    }

    /** One of an enum's constants. */
    public static <E extends Enum<E>> Setting<E> choice(String key, E usual, String help) {
        return choice(key, Array.of(usual.getDeclaringClass().getEnumConstants()), usual, help);
    }

    /** Any text, which the game goes on to check. It has no default, unless {@link #showingDefault} says one. */
    public static Setting<Option<Node>> text(String key, String help) {
        return new Setting<>(key, help, Domain.of(Type.TEXT, Array.empty()), Json.NULL, given -> given);
    }

    /** An object, or the name of a ready-made one, which the game goes on to read. */
    public static Setting<Option<Node>> file(String key, Iterable<String> readyMade, String help) {
        return new Setting<>(key, help, Domain.of(Type.FILE, Array.ofAll(readyMade)), Json.NULL, given -> given);
    }

    /** This setting, saying what the game takes when it is not given. */
    public Setting<T> showingDefault(Object value) {
        return new Setting<>(key, help, domain, Json.of(value), reader);
    }

    /** Its value among a set-up's options, or its default. Any problem is noted on the node. */
    public T read(Node options) {
        return reader.apply(options.find(key));
    }

    /** Its key among the options. */
    public String key() {
        return key;
    }

    /** What it sets. */
    public String help() {
        return help;
    }

    /** What it takes. */
    public Type type() {
        return domain.type();
    }

    /** The words that it takes; empty if it takes none in particular. */
    public Seq<String> values() {
        return domain.values();
    }

    /** The least that a whole number may be. */
    public int min() {
        return domain.min();
    }

    /** The most that a whole number may be. */
    public int max() {
        return domain.max();
    }

    /** What holds when it is not given; null if that is no one value. */
    public Json defaultValue() {
        return usual;
    }

    /** One line for people: its help, values and default. */
    @Override
    public String toString() {
        String takes = switch (type()) {
            case FLAG -> "true or false";
            case WHOLE -> min() + " to " + max();
            case CHOICE -> either(values());
            case TEXT -> "";
            case FILE -> either(values().append("a file"));
        };
        return help
                + (takes.isEmpty() ? "" : ": " + takes)
                + usual.text().map(text -> "; default " + text).getOrElse("");
    }

    private static String either(Seq<String> words) {
        return words.size() < 2 ? words.mkString() : words.init().mkString(", ") + " or " + words.last();
    }

    /** A wrong number is no slip of spelling, so the fault lists the right ones and offers no nearest. */
    private static <T> Option<T> numberAmong(Node node, Seq<T> all, Function<T, String> name) {
        return Names.find(node.text(), all, name)
                .onEmpty(() ->
                        node.problem("Expected " + either(all.map(name)) + ", not " + Names.quote(node.text()) + "."));
    }
}
