package io.github.hasard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.setup.Catalogue;
import io.github.hasard.data.Json;
import io.github.hasard.game.Game;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import org.junit.jupiter.api.Test;

class ServeTest {
    private static final String NEW = "{'op':'new','game':'edward-i','seed':7}";
    private static final String TAX = "{'op':'play','move':'tax france half'}";
    private static final String SAVE = "{'op':'save'}";

    @Test
    void aDecisionCarriesTheSeatItsMovesItsViewAndItsNews() {
        Seq<Json> replies = serve(NEW, TAX, "{'op':'play','move':'garrison france 50'}");
        assertThat(replies.head().toString())
                .startsWith("{\"ok\":true,\"turn\":\"decision\",\"seat\":\"edward\"")
                .contains("\"moves\":[\"tax france full\",\"tax france half\"]");
        assertThat(at(replies.last(), "view", "realm", "treasury")).isEqualTo(Json.of(450));
        assertThat(at(replies.last(), "events").items().map(event -> at(event, "type")))
                .containsExactly(Json.of("PolicySet"));
    }

    @Test
    void badRequestsGetAnErrorAndChangeNothing() {
        Seq<Json> replies = serve(
                TAX,
                NEW,
                SAVE,
                "not json",
                "[]",
                "{'op':'jump'}",
                "{'op':'play'}",
                "{'op':'play','move':'fly'}",
                "{'op':'view','seat':'pope'}",
                "{'op':'new','game':'chess'}",
                "{'op':'new','game':'edward-i','sede':1}",
                "{'op':'load','record':{'format':9}}",
                SAVE);
        assertThat(replies.flatMap(reply -> reply.get("error"))
                        .map(error -> at(error, "code").text().get()))
                .containsExactly(
                        "no-game",
                        "bad-request",
                        "bad-request",
                        "bad-request",
                        "bad-request",
                        "illegal-move",
                        "bad-request",
                        "bad-request",
                        "bad-request",
                        "bad-record");
        assertThat(replies.last()).isEqualTo(replies.get(2));
    }

    @Test
    void anOverlongLineIsRefusedAndTheNextIsServed() {
        Seq<Json> replies = serve("x".repeat(Console.LONGEST_LINE + 1), NEW);
        assertThat(at(replies.head(), "error", "message").toString()).contains("limit");
        assertThat(at(replies.last(), "ok")).isEqualTo(Json.of(true));
    }

    @Test
    void aSavedGameLoadsToTheSameStatus() {
        Seq<Json> first = serve(NEW, TAX, SAVE);
        assertThat(serve(Json.object()
                                .with("op", "load")
                                .with("record", at(first.last(), "record"))
                                .with("seed", 7)
                                .toString())
                        .head())
                .isEqualTo(first.get(1));
    }

    @Test
    void botsCanTakeEverySeatOfEveryGame() {
        for (Game<?, ?> game : Catalogue.games()) {
            Json request = Json.object()
                    .with("op", "new")
                    .with("game", game.id())
                    .with("seed", 1)
                    .with("bots", game.sides().toLinkedMap(side -> side, side -> "random"));
            Json status = serve(request.toString()).head();
            assertThat(at(status, "turn")).as(game.id()).isEqualTo(Json.of("over"));
            assertThat(at(status, "scores").entries().map(Tuple2::_1)).isEqualTo(game.sides());
        }
    }

    @Test
    void withManualDiceChanceIsAnsweredWithPlay() {
        Seq<Json> replies = serve(
                "{'op':'new','game':'edward-i','dice':'manual','bots':{'edward':'heuristic'}}",
                "{'op':'play','move':'9'}",
                "{'op':'play','move':'6'}",
                "{'op':'log','seat':'opponent'}");
        assertThat(replies.head().toString())
                .contains("\"turn\":\"chance\"", "Hostility of France", "[\"1\",\"2\",\"3\",\"4\",\"5\",\"6\"]");
        assertThat(at(replies.get(1), "error", "code")).isEqualTo(Json.of("impossible-roll"));
        assertThat(at(at(replies.last(), "events").items().last(), "text").toString())
                .contains("France rolls 6", "rises");
    }

    private static Seq<Json> serve(String... requests) {
        String input = List.of(requests)
                .map(line -> line.contains("\"") ? line : line.replace('\'', '"'))
                .mkString("", "\n", "\n");
        Seq<Json> replies =
                List.ofAll(Run.withInput(input, "serve").ok().lines()).map(line -> Json.parse(line, "reply"));
        assertThat(replies).hasSize(requests.length);
        return replies;
    }

    private static Json at(Json json, String... path) {
        return List.of(path)
                .foldLeft(
                        json,
                        (parent, key) -> parent.get(key)
                                .getOrElseThrow(() -> new AssertionError("No " + key + " in " + parent)));
    }
}
