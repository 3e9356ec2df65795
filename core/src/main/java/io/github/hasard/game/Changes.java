package io.github.hasard.game;

import io.github.hasard.data.Json;
import io.github.hasard.data.Prose;
import io.github.hasard.scene.Piece;
import io.github.hasard.scene.Place;
import io.github.hasard.scene.Scene;
import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;

/** Compares later scenes with one earlier scene. What is not in both is passed over. */
final class Changes {
    private final Scene before;

    /** Only ever looked up, so its order is never seen. */
    private final java.util.Map<String, Piece> pieces = new HashMap<>();

    Changes(Scene before) {
        this.before = before;
        before.pieces().forEach(piece -> pieces.put(piece.id(), piece));
    }

    Seq<Change> in(Scene after, Turn turn) {
        var changes = new ArrayList<Change>();
        for (Piece now : after.pieces()) {
            Piece was = pieces.get(now.id());
            if (was != null && !was.equals(now)) {
                compare(was, now, changes);
            }
        }
        for (Scene.Track now : after.tracks()) {
            before.track(now.id())
                    .filter(was -> was.value() != now.value())
                    .forEach(was -> changes.add(change(
                            Change.Kind.TRACK,
                            now.id(),
                            "",
                            was.value(),
                            now.value(),
                            owner(now) + now.name() + " " + Prose.signed(now.value() - was.value()))));
        }
        if (turn instanceof Turn.Over over) {
            Seq<String> winners = over.result().winners();
            changes.add(change(
                    Change.Kind.ENDING,
                    "",
                    "",
                    Json.NULL,
                    winners,
                    "the game ends"
                            + (winners.isEmpty()
                                    ? " with no winner"
                                    : ", won by " + winners.map(this::side).mkString(" and "))));
        }
        return Array.ofAll(changes);
    }

    /** A piece that has left play is said to have done only that. */
    private void compare(Piece was, Piece now, Collection<Change> changes) {
        String id = now.id();
        if (was.presence() != now.presence()) {
            changes.add(change(
                    Change.Kind.PRESENCE, id, "", was.presence(), now.presence(), was.name() + words(now.presence())));
            if (now.presence() != Piece.Presence.IN_PLAY) {
                return;
            }
        }
        if (!was.place().equals(now.place())) {
            now.place()
                    .forEach(place -> changes.add(change(
                            Change.Kind.PLACE,
                            id,
                            "",
                            was.place(),
                            place,
                            was.name() + " goes to "
                                    + before.place(place).map(Place::name).getOrElse(place))));
        } else if (!inches(was).equals(inches(now))) {
            changes.add(change(
                    Change.Kind.POSITION,
                    id,
                    "",
                    inches(was),
                    inches(now),
                    was.name() + " goes to " + inches(now).mkString(",")));
        }
        for (String key : now.figures().keys()) {
            int value = now.figures().get(key).get();
            was.figures()
                    .get(key)
                    .filter(old -> old != value)
                    .forEach(old -> changes.add(change(
                            Change.Kind.FIGURE,
                            id,
                            key,
                            old,
                            value,
                            was.name() + ": " + words(key) + " " + Prose.signed(value - old))));
        }
        now.tags()
                .removeAll(was.tags())
                .forEach(tag ->
                        changes.add(change(Change.Kind.TAG, id, tag, false, true, was.name() + ": " + words(tag))));
        was.tags()
                .removeAll(now.tags())
                .forEach(tag -> changes.add(
                        change(Change.Kind.TAG, id, tag, true, false, was.name() + ": no longer " + words(tag))));
    }

    private Seq<Json> inches(Piece piece) {
        return before.scale()
                .toList()
                .flatMap(scale -> piece.position()
                        .toList()
                        .flatMap(spot -> List.of(scale.east(spot), scale.north(spot)))
                        .map(length -> Json.of(Math.round(length * 100) / 100.0)));
    }

    private String owner(Scene.Track track) {
        return track.side().map(side -> side(side) + ": ").getOrElse("");
    }

    private String side(String id) {
        return before.sides()
                .find(side -> side.id().equals(id))
                .map(Scene.Side::name)
                .getOrElse(id);
    }

    private static String words(String key) {
        return key.replace('-', ' ');
    }

    private static String words(Piece.Presence presence) {
        return switch (presence) {
            case IN_PLAY -> " comes into play";
            case WAITING -> " leaves the board";
            case DOWN -> " is down";
            case GONE -> " is out for good";
        };
    }

    private static Change change(Change.Kind kind, String id, String key, Object from, Object to, String text) {
        return new Change(kind, id, key, Json.of(from), Json.of(to), text);
    }
}
