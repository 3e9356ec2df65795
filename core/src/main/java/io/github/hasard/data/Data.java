package io.github.hasard.data;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A game's figures: one JSON object whose entries say where they come from. An entry is any object with a
 * {@code source} key, and may add a {@code note}.
 *
 * @param json the whole of the data, in the form that {@link #overriddenBy} accepts
 */
public record Data(Json json) {
    /**
     * Where one entry comes from.
     *
     * @param path the keys that lead to it, joined by dots
     */
    public record Entry(String path, Source source, Option<String> note) {}

    /** No data, for a game whose figures are all in its code. */
    public static Data none() {
        return new Data(Json.object());
    }

    /**
     * Joins the top-level keys of JSON resources in {@code anchor}'s jar. Keep them under {@code /META-INF/hasard/},
     * which a module does not hide.
     */
    public static Data bundled(Class<?> anchor, String... resources) {
        var members = new LinkedHashMap<String, Json>();
        for (String resource : resources) {
            try (InputStream in = anchor.getResourceAsStream(resource)) {
                if (in == null) {
                    throw new DataException(resource, "", "There is no such resource beside " + anchor.getName() + ".");
                }
                String name = resource.substring(resource.lastIndexOf('/') + 1);
                members.putAll(Json.parse(TextFiles.read(in, name), name).members());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new Data(Json.object().withMembers(members));
    }

    /**
     * This data with only what {@code overrides} names changed. Objects merge key by key, anything else is replaced
     * whole, and null removes a key. An entry that changes becomes {@link Source#USER}, unless it is given a new source.
     */
    public Data overriddenBy(Json overrides) {
        if (!overrides.isObject()) {
            throw new DataException(overrides.place(), "", "Expected an object in { } that names what to change.");
        }
        return new Data(merge(json, overrides));
    }

    /** Every entry, in order. */
    public Seq<Entry> entries() {
        return entries("", json);
    }

    /** The source of the innermost entry on a path of keys; none if the path leads nowhere or has no entry on it. */
    public Option<Source> sourceOf(String... path) {
        Option<Json> at = Option.some(json);
        Option<Source> source = source(json);
        for (String key : path) {
            at = at.flatMap(object -> object.get(key));
            source = at.isEmpty() ? Option.none() : source(at.get()).orElse(source);
        }
        return source;
    }

    private static Seq<Entry> entries(String path, Json json) {
        Seq<Entry> own = Vector.ofAll(source(json)
                .map(source -> new Entry(path, source, json.get(Node.NOTE).flatMap(Json::text))));
        return own.appendAll(json.entries().flatMap(member -> entries(Reading.path(path, member._1), member._2)))
                .appendAll(json.items().zipWithIndex().flatMap(item -> entries(path + "[" + item._2 + "]", item._1)));
    }

    private static Option<Source> source(Json json) {
        return json.get(Node.SOURCE)
                .flatMap(Json::text)
                .flatMap(name -> Names.find(name, Array.of(Source.values()), Names::of));
    }

    private static Json merge(Json base, Json overrides) {
        if (!base.isObject() || !overrides.isObject()) {
            return replaced(base, overrides);
        }
        var merged = new LinkedHashMap<>(base.members());
        overrides.members().forEach((typed, value) -> {
            String key = base.spelling(typed).getOrElse(typed);
            Json old = merged.get(key);
            if (old == null) {
                boolean newEntry = value.isObject()
                        && source(base).isEmpty()
                        && value.get(Node.SOURCE).isEmpty();
                merged.put(key, newEntry ? value.with(Node.SOURCE, Source.USER) : value);
            } else if (value.isNull()) {
                merged.remove(key);
            } else {
                merged.put(key, merge(old, value));
            }
        });
        return vouched(base, overrides.withMembers(merged));
    }

    /** A value that replaces another whole. An entry inside it is judged against the one whose place it takes. */
    private static Json replaced(Json base, Json value) {
        if (base.isArray() && value.isArray()) {
            Seq<Json> old = base.items();
            return value.withItems(value.items()
                    .zipWithIndex(
                            (item, i) -> i >= old.size() || old.contains(item) ? item : replaced(old.get(i), item)));
        } else if (base.isObject() && value.isObject()) {
            var members = new LinkedHashMap<>(value.members());
            members.replaceAll((key, member) -> replaced(base.get(key).getOrElse(Json.NULL), member));
            return vouched(base, value.withMembers(members));
        }
        return value;
    }

    /** An entry whose figures changed under its old source is the user's. */
    private static Json vouched(Json base, Json result) {
        boolean keepsSource = source(base).isDefined() && source(base).equals(source(result));
        return keepsSource && !figures(result).equals(figures(base)) ? result.with(Node.SOURCE, Source.USER) : result;
    }

    /** What an entry's source vouches for: its values, less the entries inside it. */
    private static Map<String, Json> figures(Json entry) {
        var figures = new LinkedHashMap<String, Json>();
        entry.members().forEach((key, value) -> {
            if (!Node.isRemark(key) && source(value).isEmpty()) {
                figures.put(key, value.isObject() ? value.withMembers(figures(value)) : unquoted(value));
            }
        });
        return figures;
    }

    /** A figure as a reader takes it: a number in quotes is that number. */
    private static Json unquoted(Json value) {
        return value.isArray()
                ? value.withItems(value.items().map(Data::unquoted))
                : Node.number(value).map(Json::of).getOrElse(value);
    }
}
