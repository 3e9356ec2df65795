package io.github.hasard.data;

import io.github.hasard.dice.Dice;
import io.github.hasard.dice.DiceException;
import io.vavr.Tuple;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A cursor on a JSON value, valid during one {@link Json#decode}. Bad input does not make a method throw, {@link
 * #stopUnless} aside: it notes the problem and returns a placeholder, so that one pass finds everything. Keys that are
 * never asked for are problems too, except {@code source} and {@code note}, which any object may carry.
 *
 * <p>Keys and names match {@link Names#same loosely}, and numbers and truth values may be quoted.
 */
public final class Node {
    static final String SOURCE = "source";
    static final String NOTE = "note";
    private static final int LONGEST_LINE = 300;

    private final Reading reading;
    private final Json json;
    private final String path;
    private final java.util.Map<String, Node> children = new HashMap<>();
    private final Set<String> asked = new LinkedHashSet<>();
    private @Nullable Seq<Node> items;
    private boolean open;
    private boolean abandoned;
    /** False once this value is known to be missing or of the wrong kind: one fault is reported once. */
    private boolean sound;

    Node(Reading reading, Json json, String path, boolean sound) {
        this.reading = reading;
        this.json = json;
        this.path = path;
        this.sound = sound;
    }

    /** The value under a key that must be there. */
    public Node get(String key) {
        return find(key).getOrElse(() -> {
            problem("The key " + Names.quote(key) + " is missing.");
            return new Node(reading, Json.NULL, Reading.path(path, key), false);
        });
    }

    /** The value under a key that may be absent or null. */
    public Option<Node> find(String key) {
        open();
        asked.add(key);
        return json.spelling(key).map(this::child).filter(child -> !child.json.isNull());
    }

    /** The value under a key that may be absent, read by {@code reader}, or else {@code otherwise}. */
    public <T> T or(String key, T otherwise, Function<Node, T> reader) {
        return find(key).map(reader).getOrElse(otherwise);
    }

    /** An object as a table, in the file's order and without its {@code source} and {@code note}. */
    public <T> Map<String, T> map(BiFunction<String, Node, T> reader) {
        open();
        return LinkedHashMap.ofEntries(Array.ofAll(json.members().keySet())
                .filter(key -> !isRemark(key))
                .map(key -> {
                    String name = child(key).withinLine(key.strip());
                    return Tuple.of(name, reader.apply(name, child(key)));
                }));
    }

    /** An array's values. */
    public <T> Seq<T> list(Function<Node, T> reader) {
        if (!json.isArray()) {
            wrongKind("a list in [ ]");
        }
        if (items == null) {
            items = json.items().zipWithIndex((item, i) -> new Node(reading, item, path + "[" + i + "]", true));
        }
        return items.map(reader);
    }

    /** A whole number within bounds, both included. */
    public int whole(int min, int max) {
        return (int) wholeLong(min, max);
    }

    /** A whole number within bounds, both included. */
    public long wholeLong(long min, long max) {
        if (number(json).map(Json::number).getOrNull() instanceof Long whole && whole >= min && whole <= max) {
            return whole;
        }
        wrongKind("a whole number from " + min + " to " + max);
        return min;
    }

    /** A number with at most {@code places} decimals, as a count of the last place: 1.5 with 2 places is 150. */
    public int scaled(int places, int min, int max) {
        Object scaled = number(json)
                .filter(number -> Math.abs((long) number.scale()) < 100)
                .map(number -> Json.number(number.scaleByPowerOfTen(places)))
                .getOrNull();
        if (scaled instanceof Long whole && whole >= min && whole <= max) {
            return whole.intValue();
        }
        wrongKind("a number from " + BigDecimal.valueOf(min, places) + " to " + BigDecimal.valueOf(max, places)
                + ", with at most " + places + " decimals");
        return min;
    }

    /** True or false; yes and no do as well. */
    public boolean flag() {
        String text = json.text().getOrElse("");
        boolean yes = Names.same(text, "true") || Names.same(text, "yes");
        if (!yes && !Names.same(text, "false") && !Names.same(text, "no")) {
            wrongKind("true or false");
        }
        return yes;
    }

    /** Text that is not blank, without its outer spaces. */
    public String text() {
        String text = json.text().getOrElse("").replace('\u00A0', ' ').strip();
        if (text.isEmpty()) {
            wrongKind("some text");
            return "?";
        }
        return text;
    }

    /**
     * Text of up to 300 characters, such as a name. Each run of spaces and line breaks becomes one space, and accents are
     * joined to their letters.
     */
    public String line() {
        return withinLine(Normalizer.normalize(text(), Normalizer.Form.NFC).replaceAll("[\\h\\v]+", " "));
    }

    /** Dice notation or a plain number, whose results all lie within bounds: at most 20 dice of up to 100 sides. */
    public Dice dice(int min, int max) {
        String text = text();
        try {
            Dice dice = Dice.parse(text);
            if (!DiceLimit.holds(dice)) {
                problem(Names.quote(text) + " is over the limit of " + DiceLimit.MOST_DICE + " dice of up to "
                        + DiceLimit.MOST_SIDES + " sides.");
            } else if (dice.min() < min || dice.max() > max) {
                problem(Names.quote(text) + " must always give from " + min + " to " + max + ".");
            } else {
                return dice;
            }
        } catch (DiceException e) {
            problem(String.valueOf(e.getMessage()));
        }
        return Dice.of(min);
    }

    /** One of an enum's constants, by {@link Names#of name}. */
    public <E extends Enum<E>> E constant(Class<E> type) {
        Array<E> constants = Array.of(type.getEnumConstants());
        return oneOf("value", constants, Names::of).getOrElse(constants.head());
    }

    /** The candidate that this value names; none, with a problem that offers the nearest name, if there is none. */
    public <T> Option<T> oneOf(String what, Iterable<T> candidates, Function<? super T, String> name) {
        String typed = text();
        Option<T> found = Names.find(typed, candidates, name);
        if (found.isEmpty()) {
            problem(() -> Names.unknown(what, typed, Array.ofAll(candidates).map(name)));
        }
        return found;
    }

    /** The value as it stands, to be read by other means: its keys are not checked here. */
    public Json json() {
        return json;
    }

    /** Notes a problem with this value, in a sentence. */
    public void problem(String cause) {
        problem(() -> cause);
    }

    /** Notes a problem with this value unless the rule holds. */
    public void require(boolean holds, String cause) {
        if (!holds) {
            problem(cause);
        }
    }

    /**
     * Like {@link #require}, but a failure also ends the reading, and {@link Json#decode} throws the problems noted so
     * far. Use it where going on would cost too much, as with a list that is far too long.
     */
    public void stopUnless(boolean holds, String cause) {
        if (!holds) {
            problem(cause);
            throw new IllegalArgumentException(cause);
        }
    }

    /** Gives up on this object after a problem, so that its other keys are not reported as unknown. */
    public void abandon() {
        abandoned = true;
    }

    /** Whether no problem has been met so far. Checks across several values are worth making only then. */
    public boolean isClean() {
        return reading.isClean();
    }

    static boolean isRemark(String key) {
        return Names.same(key, SOURCE) || Names.same(key, NOTE);
    }

    void reportUnaskedKeys() {
        for (String key : json.members().keySet()) {
            if (!abandoned && !children.containsKey(key) && !isRemark(key)) {
                child(key).problem(() -> Names.unknown("key", key, asked));
            }
        }
    }

    private void problem(Supplier<String> cause) {
        if (sound && !reading.isFull()) {
            reading.add(new Problem(json.place(), path, cause.get()));
        }
    }

    /** A game may repeat a name at every step, so a long one would fill the heap. */
    private String withinLine(String text) {
        if (text.length() <= LONGEST_LINE) {
            return text;
        }
        problem(Names.quote(text) + " is over the limit of " + LONGEST_LINE + " characters.");
        return "?";
    }

    private void open() {
        if (open) {
            return;
        }
        open = true;
        if (json.isObject()) {
            reading.opened(this);
            json.spelling(SOURCE).forEach(key -> {
                var unused = child(key).constant(Source.class);
            });
        } else {
            wrongKind("an object in { }");
        }
    }

    private Node child(String key) {
        return children.computeIfAbsent(
                key, k -> new Node(reading, json.members().getOrDefault(k, Json.NULL), Reading.path(path, k), true));
    }

    static Option<BigDecimal> number(Json json) {
        try {
            return json.text()
                    .map(text -> text.replace('\u00A0', ' ').replace('−', '-').strip())
                    .filter(text -> text.length() <= 100)
                    .map(BigDecimal::new);
        } catch (NumberFormatException notANumber) {
            return Option.none();
        }
    }

    private void wrongKind(String expected) {
        String found = json.isObject() ? "an object" : json.isArray() ? "a list" : "null";
        problem("Expected " + expected + ", but found "
                + json.text().map(Names::quote).getOrElse(found) + ".");
        sound = false;
    }
}
