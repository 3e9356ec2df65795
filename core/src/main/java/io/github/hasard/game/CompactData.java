package io.github.hasard.game;

import io.github.hasard.data.Data;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.data.Node;
import io.vavr.Tuple;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.control.Option;
import java.util.HexFormat;

/**
 * A compact record's data: the digest of a game's bundled data, and a patch of what differs from it.
 *
 * <p>When a release changes a game's bundled data, it keeps the old as {@code /META-INF/hasard/bundled/DIGEST.json}.
 */
final class CompactData {
    private static final String BUNDLED = "bundled";
    private static final String PATCH = "patch";

    private CompactData() {}

    /** The data is written whole if its game is not installed, or if no patch gives it exactly, order and all. */
    static Json written(Json head, Setup setup) {
        Json data = setup.data().json();
        for (Game<?, ?> game : installed(setup.game())) {
            Json bundled = game.data().json();
            Json patch = patch(bundled, data);
            if (patched(bundled, patch).toString().equals(data.toString())) {
                Json named = head.with(BUNDLED, digest(bundled));
                return patch.equals(Json.object()) ? named : named.with(PATCH, patch);
            }
        }
        return head.with("data", data);
    }

    static Data read(Node record) {
        Option<Node> digest = record.find(BUNDLED);
        if (digest.isEmpty()) {
            return new Data(record.get("data").json());
        }
        Json patch = record.or(PATCH, Json.object(), Node::json);
        String id = record.get("game").text();
        return installed(id)
                .flatMap(game -> bundled(game, digest.get().text()))
                .map(bundled -> new Data(patched(bundled, patch)))
                .onEmpty(
                        () -> digest.get()
                                .problem(
                                        installed(id).isEmpty()
                                                ? "The record's game, " + Names.quote(id)
                                                        + ", is unknown here, and so is its data."
                                                : "This version of Hasard has no data with this digest. Use the one that saved it, or a newer one."))
                .getOrElse(Data.none());
    }

    private static Option<Game<?, ?>> installed(String id) {
        Games games = Games.installed();
        return Option.when(games.ids().exists(known -> Names.same(known, id)), () -> games.get(id));
    }

    private static Option<Json> bundled(Game<?, ?> game, String digest) {
        String older = "/META-INF/hasard/bundled/" + digest + ".json";
        return digest(game.data().json()).equals(digest)
                ? Option.some(game.data().json())
                : Option.when(
                        digest.matches("[0-9a-f]+") && game.getClass().getResource(older) != null,
                        () -> Data.bundled(game.getClass(), older).json());
    }

    /** The first half of the SHA-256 of the data on one line, a space and a 0. */
    private static String digest(Json data) {
        return HexFormat.of().formatHex(HashStream.block(data.toString(), 0), 0, 16);
    }

    /** A merge patch, as in RFC 7396: null removes a key, an object patches an object, and all else replaces. */
    private static Json patch(Json from, Json to) {
        if (!from.isObject() || !to.isObject()) {
            return to;
        }
        Map<String, Json> old = LinkedHashMap.ofEntries(from.entries());
        Map<String, Json> now = LinkedHashMap.ofEntries(to.entries());
        return Json.of(now.filter((key, value) ->
                        !old.get(key).exists(was -> was.toString().equals(value.toString())))
                .map((key, value) -> Tuple.of(key, patch(old.getOrElse(key, Json.NULL), value)))
                .merge(old.removeAll(now.keySet()).mapValues(gone -> Json.NULL)));
    }

    private static Json patched(Json from, Json patch) {
        if (!from.isObject() || !patch.isObject()) {
            return patch;
        }
        var members = new java.util.LinkedHashMap<String, Json>();
        from.entries().forEach(member -> members.put(member._1, member._2));
        patch.entries()
                .forEach(change -> members.compute(
                        change._1,
                        (key, old) -> change._2.isNull() ? null : patched(old == null ? Json.NULL : old, change._2)));
        return Json.of(members);
    }
}
