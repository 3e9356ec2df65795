package io.github.hasard.cli.table;

import static io.github.hasard.cli.table.RunningTable.at;
import static io.github.hasard.cli.table.RunningTable.text;

import io.github.hasard.cli.table.RunningTable.Reply;
import io.github.hasard.data.Json;
import io.vavr.collection.Seq;

/**
 * What a page does with one link.
 *
 * @param seat empty for a spectator
 */
record Tab(RunningTable table, String key, String seat) {
    /** The tab of a seat, or of the spectator, in a game as the lobby lists it. */
    static Tab of(RunningTable table, Json game, String seat) {
        Json link = at(game, "links")
                .items()
                .find(each -> seat.isEmpty()
                        ? at(each, "seats").items().isEmpty()
                        : at(each, "seats").items().contains(Json.of(seat)))
                .get();
        return new Tab(table, text(link, "key"), seat);
    }

    static Seq<String> moves(Json frame) {
        return at(frame, "status", "moves").items().flatMap(Json::text);
    }

    Reply call(String op, Json body) {
        return table.call(key, op, seat.isEmpty() ? body : body.with("seat", seat));
    }

    /** The present frame. */
    Json look() {
        return call("frame", Json.object().with("skip", true)).ok();
    }

    /** The frame after one, which may have to be waited for. */
    Json next(Json frame, boolean skip) {
        return call(
                        "frame",
                        Json.object()
                                .with("era", at(frame, "era"))
                                .with("version", at(frame, "version"))
                                .with("beats", at(frame, "beats"))
                                .with("skip", skip))
                .ok();
    }

    /** The frame in which this seat must decide, or the game is over. */
    Json awaitTurn() {
        Json frame = look();
        while (at(frame, "status").isNull()) {
            frame = next(frame, true);
        }
        return frame;
    }

    /** A request that is made on a frame. */
    Reply on(Json frame, String op) {
        return call(op, Json.object().with("version", at(frame, "version")));
    }

    Reply on(Json frame, String op, String move) {
        return call(op, Json.object().with("version", at(frame, "version")).with("move", move));
    }

    /** Plays the first move, and gives the frame that it was played on. */
    @CanIgnoreReturnValue
    Json playFirst() {
        Json frame = awaitTurn();
        on(frame, "play", moves(frame).head()).ok();
        return frame;
    }
}
