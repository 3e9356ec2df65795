package io.github.hasard.data;

import io.vavr.collection.Array;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.LinkedHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * How a value is written as JSON, declared once. The same declaration gives its JSON Schema and its TypeScript type.
 *
 * <pre>{@code
 * Form<Hits> HITS = Form.object("Hits", Hits.class).field("kills", Hits::kills, Form.whole("hits"));
 * }</pre>
 *
 * @param <T> the value's type
 */
public final class Form<T> {
    /** Hears of the pieces and places that a value names. */
    public interface Mentions {
        /** A piece's id in the scene. */
        void piece(String id);

        /** A place's id in the scene. */
        void place(String id);
    }

    /** Writes some keys of an object. */
    private interface Fields<T> extends BiConsumer<T, java.util.Map<String, Json>> {}

    private final Outline outline;
    private final Function<? super T, Json> write;
    private final BiConsumer<? super T, Mentions> mention;
    private final Seq<Fields<T>> fields;

    private Form(
            Outline outline,
            Function<? super T, Json> write,
            BiConsumer<? super T, Mentions> mention,
            Seq<Fields<T>> fields) {
        this.outline = outline;
        this.write = write;
        this.mention = mention;
        this.fields = fields;
    }

    /** A value's {@code toString}. */
    public static Form<Object> text() {
        return plain(Outline.of(Outline.Type.TEXT), value -> Json.of(value.toString()));
    }

    /** True or false. */
    public static Form<Boolean> flag() {
        return plain(Outline.of(Outline.Type.FLAG), Json::of);
    }

    /** Always true, or always false. */
    public static Form<Boolean> flag(boolean always) {
        return plain(
                new Outline(
                        Outline.Type.FLAG, "", "", "", Array.of(String.valueOf(always)), Array.empty(), Array.empty()),
                Json::of);
    }

    /** A whole number, and what it counts or measures, such as {@code stands} or {@code hundredths of an inch}. */
    public static Form<Number> whole(String unit) {
        return plain(Outline.of(Outline.Type.WHOLE).withUnit(unit), Json::of);
    }

    /** A number that may have decimals, and what it measures. */
    public static Form<Number> number(String unit) {
        return plain(Outline.of(Outline.Type.NUMBER).withUnit(unit), Json::of);
    }

    /** One of an enum's constants, by {@link Names#of name}. */
    public static <E extends Enum<E>> Form<E> constant(Class<E> type) {
        return plain(
                Outline.ofWords(Array.of(type.getEnumConstants()).map(Names::of)),
                constant -> Json.of(Names.of(constant)));
    }

    /** One of some words. */
    public static Form<String> oneOf(String... words) {
        return plain(Outline.ofWords(Array.of(words)), Json::of);
    }

    /** Whatever {@link Json#of} makes of a value: for what has no fixed shape, such as a user's file. */
    public static Form<Object> any() {
        return plain(Outline.of(Outline.Type.ANY), Json::of);
    }

    /**
     * An object with no fields yet.
     *
     * @param name of its type in a schema, unique in the game; empty for one that is written out where it is used
     */
    public static <T> Form<T> object(String name, Class<T> type) {
        return plain(Outline.ofObject(name), value -> Json.object());
    }

    /** A named type that holds values of its own form, which is not asked for until it is needed. */
    public static <T> Form<T> lazy(String name, Supplier<Form<T>> form) {
        return new Form<>(
                Outline.named(Outline.Type.REFERENCE, name, Array.empty()),
                value -> form.get().write(value),
                (value, out) -> form.get().mention(value, out),
                Array.empty());
    }

    /** JSON that was written by one of several forms. With none, it can have no value at all. */
    public static Form<Json> union(String name, Iterable<? extends Form<?>> cases) {
        return plain(Outline.named(Outline.Type.UNION, name, Array.ofAll(cases).map(Form::outline)), json -> json);
    }

    /** JSON that this form has already written. */
    public Form<Json> written() {
        return plain(outline, json -> json);
    }

    /** This object with one more key. */
    public <F> Form<T> field(String key, Function<? super T, ? extends F> value, Form<? super F> form) {
        return plus(
                outline.plus(new Outline.Member(key, form.outline, true)),
                (whole, out) -> out.put(key, form.write(value.apply(whole))),
                (whole, out) -> form.mention(value.apply(whole), out));
    }

    /** This object with one more key, which is left out when there is no value. */
    public <F> Form<T> fieldIfAny(String key, Function<? super T, Option<? extends F>> value, Form<? super F> form) {
        return plus(
                outline.plus(new Outline.Member(key, form.outline, false)),
                (whole, out) -> value.apply(whole).forEach(part -> out.put(key, form.write(part))),
                (whole, out) -> value.apply(whole).forEach(part -> form.mention(part, out)));
    }

    /** This object with all the keys of another, for a part of its value. */
    public <P> Form<T> fieldsOf(Function<? super T, ? extends P> part, Form<P> form) {
        return plus(
                form.outline.members().foldLeft(outline, Outline::plus),
                (whole, out) -> form.writeFields(part.apply(whole), out),
                (whole, out) -> form.mention(part.apply(whole), out));
    }

    /** A list of these. */
    public Form<Iterable<? extends T>> list() {
        return new Form<>(
                outline.within(Outline.Type.LIST),
                values -> Json.of(Array.ofAll(values).map(write)),
                (values, out) -> values.forEach(value -> mention(value, out)),
                Array.empty());
    }

    /** One of these, or null. */
    public Form<Option<? extends T>> orNull() {
        return new Form<>(
                outline.within(Outline.Type.NULLABLE),
                value -> value.isEmpty() ? Json.NULL : write(value.get()),
                (value, out) -> value.forEach(present -> mention(present, out)),
                Array.empty());
    }

    /** An object of these under any keys, which are written as {@link Json#of} writes a map's. */
    public Form<Map<?, ? extends T>> table() {
        return new Form<>(
                outline.within(Outline.Type.TABLE),
                values -> Json.of(values.mapValues(write)),
                (values, out) -> values.values().forEach(value -> mention(value, out)),
                Array.empty());
    }

    /** The form of another type, which is written as the value that it gives. */
    public <U> Form<U> of(Function<? super U, ? extends T> value) {
        return new Form<>(
                outline,
                other -> write(value.apply(other)),
                (other, out) -> mention(value.apply(other), out),
                Array.of((other, out) -> writeFields(value.apply(other), out)));
    }

    /** This form, for a value that names a piece. Wherever it is a field, that piece is concerned. */
    public Form<T> piece(Function<? super T, String> id) {
        return mentioning((value, out) -> out.piece(id.apply(value)));
    }

    /** This form, for a value that names a place. */
    public Form<T> place(Function<? super T, String> id) {
        return mentioning((value, out) -> out.place(id.apply(value)));
    }

    /** This form, for a value that names any number of pieces and places beside those of its fields. */
    public Form<T> mentioning(BiConsumer<? super T, Mentions> more) {
        return new Form<>(
                outline,
                write,
                (value, out) -> {
                    mention(value, out);
                    more.accept(value, out);
                },
                fields);
    }

    /** This form with a sentence for whoever reads the schema. */
    public Form<T> help(String sentence) {
        return new Form<>(outline.withHelp(sentence), write, mention, fields);
    }

    /** A value as JSON. */
    public Json write(T value) {
        return write.apply(value);
    }

    /** Reports the pieces and places that a value names, in the order of its fields. */
    public void mention(T value, Mentions out) {
        mention.accept(value, out);
    }

    /** The JSON Schema, draft 2020-12, of what this writes, with those of some other named forms under {@code $defs}. */
    public Json jsonSchema(Form<?>... others) {
        return JsonSchema.of(outline, Array.of(others).map(Form::outline));
    }

    /** A TypeScript module that exports each named type in this form and in some others. */
    public String typeScript(Form<?>... others) {
        return TypeScript.of(Outline.namedIn(Array.of(others).map(Form::outline).prepend(outline)));
    }

    Outline outline() {
        return outline;
    }

    private Form<T> plus(Outline wider, Fields<T> more, BiConsumer<T, Mentions> mentioned) {
        Seq<Fields<T>> all = fields.append(more);
        Function<T, Json> writeAll = whole -> {
            var members = new LinkedHashMap<String, Json>();
            all.forEach(some -> some.accept(whole, members));
            return new Json(new Json.Members(members), null);
        };
        return new Form<>(wider, writeAll, mention, all).mentioning(mentioned);
    }

    private void writeFields(T value, java.util.Map<String, Json> out) {
        fields.forEach(some -> some.accept(value, out));
    }

    private static <T> Form<T> plain(Outline outline, Function<T, Json> write) {
        return new Form<>(outline, write, (value, out) -> {}, Array.empty());
    }
}
