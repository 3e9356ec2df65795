package io.github.hasard.promises;

import io.github.hasard.cli.Run;
import io.github.hasard.data.Json;
import io.github.hasard.game.Games;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.LinkedHashSet;
import java.util.Set;

/** What {@code hasard schema} declares, as facts. A compatible change only ever adds to them. */
final class Schemas {
    private Schemas() {}

    /** Each fact, then a tab and its game. */
    static Seq<String> ofGames() {
        return Games.installed()
                .ids()
                .flatMap(id -> of(Json.parse(Run.of("schema", id).ok(), id)).map(fact -> fact + "\t" + id));
    }

    static Seq<String> of(Json schema) {
        var facts = new LinkedHashSet<String>();
        schema.get("$defs").get().entries().forEach(type -> gather(type._1, type._2, facts));
        return Array.ofAll(facts);
    }

    private static void gather(String path, Json type, Set<String> facts) {
        type.get("type")
                .flatMap(Json::text)
                .filter(name -> !name.equals("null"))
                .forEach(name -> facts.add(path + " may be " + name));
        type.get("$ref")
                .flatMap(Json::text)
                .forEach(name -> facts.add(path + " may be " + name.replace("#/$defs/", "")));
        items(type, "enum").appendAll(type.get("const")).forEach(word -> facts.add(path + " may be " + word));
        items(type, "required").flatMap(Json::text).forEach(key -> facts.add(path + "." + key + " is always there"));
        items(type, "anyOf")
                .forEach(one -> gather(path + kind(one).map(word -> ":" + word).getOrElse(""), one, facts));
        type.get("items").forEach(item -> member(path + "[]", item, facts));
        type.get("additionalProperties").filter(Json::isObject).forEach(value -> member(path + ".*", value, facts));
        type.get("properties")
                .forEach(all -> all.entries().forEach(field -> member(path + "." + field._1, field._2, facts)));
    }

    private static void member(String path, Json type, Set<String> facts) {
        gather(path, type, facts);
        if (!items(type, "anyOf").contains(Json.object().with("type", "null"))) {
            facts.add(path + " is never null");
        }
    }

    /** The word that tells one unnamed case of a union from the others. */
    private static Option<String> kind(Json type) {
        return type.get("properties")
                .flatMap(fields -> fields.get("kind"))
                .flatMap(kind -> items(kind, "enum").singleOption())
                .flatMap(Json::text);
    }

    private static Seq<Json> items(Json type, String key) {
        return type.get(key).map(Json::items).getOrElse(Array.empty());
    }
}
