package io.github.hasard.fuzz;

import io.github.hasard.bot.Bots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.serve.Requests;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Short conversations with {@code serve}, in which some requests are spoilt. Each gets a reply, and one that is refused
 * changes nothing.
 */
final class RequestTarget implements Target {
    private static final Seq<String> GAMES =
            Array.of("edward-i", "edward-i/battle", "joan-of-arc/meung", "un-pour-tous/duel");

    private static final Seq<String> OPENINGS = Array.ofAll("""
            {"op":"new","game":GAME,"seed":7,"options":{},"rules":[],"data":{},"players":2,"want":["moves","choices"]}
            {"op":"new","game":GAME,"seed":7,"dice":"manual","undo":"free","bots":{OTHER:"random"},"want":["moves"]}
            {"op":"load","record":RECORD,"entries":[],"seed":7,"want":["moves","view","events"]}""".lines());

    /** All but {@code features} and {@code layout}, which take a second for each new set-up. */
    private static final Seq<String> OTHERS = Array.ofAll("""
            {"op":"play","move":MOVE,"want":["moves","choices","events"]}
            {"op":"play","move":MOVE,"seat":SEAT,"want":["moves"]}
            {"op":"fork","as":"other","seat":SEAT,"seed":1,"want":["moves"]}
            {"op":"status"}
            {"op":"undo","seat":SEAT,"want":["moves"]}
            {"op":"resign","seat":SEAT}
            {"op":"forfeit","seat":OTHER,"reason":"too slow"}
            {"op":"draw"}
            {"op":"close"}
            {"op":"view","seat":SEAT}
            {"op":"scene","seat":"spectator"}
            {"op":"picture","seat":OTHER}
            {"op":"log","seat":OTHER}
            {"op":"hint","bot":"random"}
            {"op":"odds","move":MOVE}
            {"op":"save","compact":true,"withDice":true}
            {"op":"save","since":1}""".lines());

    private static final Console SILENT = new Console(
            InputStream.nullInputStream(), OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), false);

    /** What fills the blanks of the requests, for one game. */
    private final Seq<Json> blanks = GAMES.map(id -> blanks(Catalogue.game(id)));

    @Override
    public void feed(Input input) {
        Requests requests = Requests.unlimited(SILENT);
        Json words = input.oneOf(blanks);
        for (int sent = 0, length = 2 + input.below(8); sent < length; sent++) {
            Json request = filled(input.oneOf(sent == 0 ? OPENINGS : OTHERS), words);
            request = sent > 0 && input.below(4) == 0 ? request.with("match", "other") : request;
            String line = switch (input.below(8)) {
                case 0, 1 -> new Edits(request).spoil(input).toString();
                case 2 -> Edits.spoil(request.toString(), Array.of("{", "}", "[", "\"", "\\", "null"), input);
                default -> request.toString();
            };
            Seq<Json> moves = ask(requests, line).get("moves").toArray().flatMap(Json::items);
            words = moves.isEmpty() ? words : words.with("MOVE", input.oneOf(moves));
        }
    }

    private static Json ask(Requests requests, String line) {
        Fuzz.show("request", line);
        Seq<Json> before = held(requests);
        Json reply = requests.answer(line);
        Fuzz.require(reply.toString().lines().count() == 1, "The reply is not one line", line);
        if (!reply.get("ok").contains(Json.of(true))) {
            Json error = reply.get("error").getOrElse(Json.object());
            Fuzz.require(
                    Array.of("code", "message")
                            .forAll(key -> error.get(key)
                                    .flatMap(Json::text)
                                    .exists(text -> !text.isBlank() && !text.equals("null"))),
                    "The refusal gives no reason",
                    reply);
            Fuzz.require(held(requests).equals(before), "A refused request changed a match", line);
        }
        return reply;
    }

    private static Seq<Json> held(Requests requests) {
        return Array.of(
                        "{\"op\":\"save\",\"since\":0}",
                        "{\"op\":\"status\",\"want\":[\"moves\"]}",
                        "{\"op\":\"status\",\"want\":[\"moves\"],\"match\":\"other\"}")
                .map(requests::answer);
    }

    private static Json filled(String pattern, Json words) {
        return Json.parse(
                words.entries().foldLeft(pattern, (text, blank) -> text.replace(blank._1, blank._2.toString())),
                "request");
    }

    private static <S, V extends View> Json blanks(Game<S, V> game) {
        Match<S, V> match = Match.start(game, Seed.of(1));
        match = match.play(match.ask(Bots.random())).get();
        return Json.object()
                .with("GAME", game.id())
                .with("SEAT", game.seats().head().name())
                .with("OTHER", game.seats().last().name())
                .with("MOVE", "done")
                .with("RECORD", match.record().toCompactJson());
    }
}
