package io.github.hasard.data;

import com.fasterxml.jackson.annotation.JsonValue;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON value. Objects keep their keys in order, but order does not count towards equality, and
 * nor does the spelling of a number.
 *
 * <p>Reading is lenient about form: a byte-order mark, UTF-16, Windows-1252, comments and trailing commas are accepted.
 * A repeated key is refused, as is an input of more than 8 MB, 200,000 values or 64 levels.
 */
public final class Json {
    /** A value that chooses its own JSON form, for {@link #of}. */
    public interface Writable {
        /** This value as JSON. */
        Json toJson();
    }

    /** A {@link Writable} that an app's own Jackson mapper also writes in that form, with nothing to register. */
    public interface Mappable extends Writable {
        /** Its JSON as the JDK's maps and lists. */
        @JsonValue
        default @Nullable Object toPlain() {
            return toJson().toPlain();
        }
    }

    record Place(String file, int line, int column) {
        @Override
        public String toString() {
            return file + ":" + line + ":" + column;
        }
    }

    record Members(Map<String, Json> byKey) {}

    record Items(Seq<Json> inOrder) {}

    /** The JSON null. */
    public static final Json NULL = new Json(null, null);

    /** Members, Items, a String, a Long, a BigDecimal that is no long, a Boolean or null. */
    private final @Nullable Object value;

    private final @Nullable Place place;

    Json(@Nullable Object value, @Nullable Place place) {
        this.value = value;
        this.place = place;
    }

    /**
     * Reads a text.
     *
     * @throws DataException if the text is not JSON; {@code name} stands for the file in the message
     */
    public static Json parse(String text, String name) {
        return JsonReader.parse(text, name);
    }

    /**
     * Reads a file.
     *
     * @throws DataException if the file cannot be read or is not JSON
     */
    public static Json read(Path file) {
        return parse(TextFiles.read(file), file.toString());
    }

    /**
     * Reads the bytes of a file, as an upload brings them.
     *
     * @throws DataException if they are not JSON; {@code name} stands for the file in the message
     */
    public static Json read(byte[] bytes, String name) {
        return parse(TextFiles.decode(bytes, name), name);
    }

    /**
     * Writes this value, indented, in one atomic step: a crash leaves the old file or the new. An old file keeps its
     * mode, a new one follows the umask, and a link is written through.
     *
     * @throws DataException if {@link #read} would refuse it for its size, in which case the file is left as it was
     * @throws IOException if it cannot be written, or is a folder, a pipe or a device
     */
    public void save(Path file) throws IOException {
        String text = pretty() + "\n";
        var unused = parse(text, file.toString());
        AtomicFile.write(file, text);
    }

    /** The empty object. */
    public static Json object() {
        return new Json(new Members(new LinkedHashMap<>()), null);
    }

    /**
     * A Java value as JSON. Options become their content or null, maps and public records objects, arrays and other
     * iterables arrays, enums their {@link Names#of names}, a {@link Writable} what it chooses, and anything else its
     * text.
     *
     * @throws IllegalArgumentException for what JSON cannot hold: a path, a number that is not finite, an object with
     *     no text of its own, or a collection that holds itself
     */
    public static Json of(@Nullable Object value) {
        return JsonValues.of(value, 0);
    }

    /** This object with one key set to {@link #of of(value)}. */
    public Json with(String key, @Nullable Object value) {
        var members = new LinkedHashMap<>(requireMembers());
        members.put(key, of(value));
        return withMembers(members);
    }

    /** This object without the key that {@code key} loosely names. */
    public Json without(String key) {
        var members = new LinkedHashMap<>(requireMembers());
        spelling(key).forEach(members::remove);
        return withMembers(members);
    }

    /**
     * An equal value whose keys, at every level, come in the order that they have in {@code model}. Keys that it lacks
     * follow, as they were.
     */
    public Json inOrderOf(Json model) {
        if (isArray()) {
            Seq<Json> models = model.items();
            return new Json(
                    new Items(items().zipWithIndex(
                                    (item, i) -> i < models.size() ? item.inOrderOf(models.get(i)) : item)),
                    place);
        } else if (!isObject()) {
            return this;
        }
        var ordered = new LinkedHashMap<String, Json>();
        model.members()
                .forEach((key, like) ->
                        Option.of(members().get(key)).forEach(own -> ordered.put(key, own.inOrderOf(like))));
        members().forEach(ordered::putIfAbsent);
        return withMembers(ordered);
    }

    /** The value under a key, {@link Names#same loosely} matched; none if this is not an object. */
    public Option<Json> get(String key) {
        return spelling(key).flatMap(spelt -> Option.of(members().get(spelt)));
    }

    /** An object's keys and values in order; empty for anything else. */
    public Seq<Tuple2<String, Json>> entries() {
        return Array.ofAll(members().entrySet().stream().map(entry -> Tuple.of(entry.getKey(), entry.getValue())));
    }

    /** An array's values; empty for anything else. */
    public Seq<Json> items() {
        return value instanceof Items items ? items.inOrder() : Array.empty();
    }

    /** The content of a string, or a number or truth value as written; none for the rest. */
    public Option<String> text() {
        return value == null || isObject() || isArray() ? Option.none() : Option.some(value.toString());
    }

    /** Whether this is an object, which has {@link #entries}. */
    public boolean isObject() {
        return value instanceof Members;
    }

    /** Whether this is an array, which has {@link #items}. */
    public boolean isArray() {
        return value instanceof Items;
    }

    /** Whether this is the JSON null. */
    public boolean isNull() {
        return value == null;
    }

    /**
     * Turns this value into a Java one, through a {@link Node}.
     *
     * @throws DataException with every problem that the reader met, and every key that it never asked for
     */
    public <T> T decode(Function<Node, T> reader) {
        return Reading.run(this, reader);
    }

    /**
     * This value as the JDK's maps, lists, strings, numbers, booleans and null, which {@link #of} takes back. They are
     * the caller's to change. A Jackson mapper writes a {@code Json} through this.
     */
    @JsonValue
    public @Nullable Object toPlain() {
        if (isObject()) {
            var plain = new LinkedHashMap<String, @Nullable Object>();
            members().forEach((key, member) -> plain.put(key, member.toPlain()));
            return plain;
        }
        return isArray() ? items().map(Json::toPlain).toJavaList() : value;
    }

    /** Indented, with short objects and arrays kept on one line. */
    public String pretty() {
        return JsonPrinter.pretty(this);
    }

    /** On one line. */
    @Override
    public String toString() {
        return JsonPrinter.compact(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Json json && Objects.equals(essence(), json.essence()));
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(essence());
    }

    static Object number(BigDecimal number) {
        try {
            return number.longValueExact();
        } catch (ArithmeticException notALong) {
            return number;
        }
    }

    @Nullable
    Object value() {
        return value;
    }

    String place() {
        return place == null ? "" : place.toString();
    }

    Map<String, Json> members() {
        return value instanceof Members members ? members.byKey() : Map.of();
    }

    Json withMembers(Map<String, Json> members) {
        return new Json(new Members(members), place);
    }

    Json withItems(Seq<Json> items) {
        return new Json(new Items(items), place);
    }

    Option<String> spelling(String key) {
        return members().containsKey(key)
                ? Option.some(key)
                : Names.find(key, members().keySet(), name -> name);
    }

    /** What counts towards equality: 2.25 and 2.250 are one number. */
    private @Nullable Object essence() {
        return value instanceof BigDecimal number ? number.stripTrailingZeros() : value;
    }

    private Map<String, Json> requireMembers() {
        if (!isObject()) {
            throw new DataException(place(), "", "Expected an object in { }.");
        }
        return members();
    }
}
