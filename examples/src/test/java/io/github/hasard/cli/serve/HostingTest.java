package io.github.hasard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.bots.BotOptions;
import io.github.hasard.cli.io.Console;
import io.github.hasard.data.Json;
import io.github.hasard.dice.Fraction;
import io.github.hasard.game.GameRecord;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ops that a host needs, as a program sends them. */
class HostingTest {
    private final Requests requests =
            new Requests(new Matches(3), new BotOptions().known(Console.system()), Option.none());

    @Test
    void matchesAreApartAndTheirNumberIsLimited() {
        for (String name : List.of("a", "b", "c")) {
            assertThat(ask("'op':'new','game':'edward-i','match':'" + name + "'", "turn"))
                    .isEqualTo("decision");
        }
        assertThat(code("'op':'new','game':'edward-i'")).isEqualTo("too-many-matches");
        assertThat(ask("'op':'play','match':'a','move':'tax france half'", "prompt"))
                .contains("garrison");
        assertThat(ask("'op':'status','match':'b'", "prompt")).doesNotContain("garrison");
        assertThat(ask("'op':'close','match':'a'", "ok")).isEqualTo("true");
        assertThat(code("'op':'status','match':'a'")).isEqualTo("no-game");
        assertThat(ask("'op':'new','game':'edward-i'", "ok")).isEqualTo("true");
    }

    @Test
    void onlyTheWantedPartsAreSent() {
        assertThat(send("'op':'new','game':'edward-i','want':['moves']")
                        .entries()
                        .map(Tuple2::_1))
                .contains("seat", "kind", "moves")
                .doesNotContain("choices", "view", "events");
    }

    @Test
    void featuresHaveARowForEachMoveOfTheSeatThatDecidesAndANumberForEachColumn() {
        Json status = send("'op':'new','game':'joan-of-arc/scenario','seed':1");
        String seat = status.get("seat").get().text().get();
        int columns = at(send("'op':'layout'"), "layout", "moves", "columns").size();
        assertThat(at(send("'op':'features','seat':'" + seat + "'"), "features", "moves"))
                .hasSameSizeAs(at(status, "moves"))
                .allMatch(row -> row.items().size() == columns);
        assertThat(at(send("'op':'features','seat':'spectator'"), "features", "moves"))
                .isEmpty();
        assertThat(ask("'op':'picture','seat':'" + seat + "'", "svg")).startsWith("<svg");
    }

    @Test
    void aBadRequestChangesNothing() {
        Json before = send("'op':'new','game':'edward-i','seed':1");
        assertThat(List.of(
                                "'op':'play','seat':'opponent','move':'tax france half'",
                                "'op':'play','seat':'spectator','move':'tax france half'",
                                "'op':'resign','seat':'edward','extra':1",
                                "'op':'undo','seat':'edward'",
                                "'op':'hint','bot':'cmd:true'",
                                "'op':'new','game':'edward-i','bots':{'opponent':'java:Bot.java'}")
                        .map(this::code))
                .containsExactly(
                        "not-your-turn", "bad-request", "bad-request", "undo-barred", "bad-request", "bad-request");
        assertThat(send("'op':'status'")).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            'op':'resign','seat':'edward';    resignation; 1
            'op':'forfeit','seat':'opponent'; forfeit;     1
            'op':'draw';                      agreement;   0
            """)
    void anEndingIsSavedAndLoaded(String request, String ending, int winners) {
        assertThat(ask("'op':'new','game':'edward-i'", "ok")).isEqualTo("true");
        Json over = send(request);
        assertThat(over.get("ending")).containsExactly(Json.of(ending));
        assertThat(over.get("winners").get().items()).hasSize(winners);
        assertThat(load(send("'op':'save','compact':true").get("record").get(), Json.of(List.empty())))
                .isEqualTo(over);
    }

    @Test
    void freeUndoTakesBackDiceAndFairUndoDoesNot() {
        for (String undo : List.of("fair", "free")) {
            Json status =
                    send("'op':'new','game':'edward-i','seed':3,'bots':{'opponent':'random'},'undo':'" + undo + "'");
            for (int i = 0; i < 8; i++) {
                status = play(status);
            }
            assertThat(ask("'op':'undo','seat':'edward'", "ok")).isEqualTo(String.valueOf(undo.equals("free")));
        }
    }

    @Test
    void aHeadAndItsEntriesLoadWithTheSameDiceToCome() {
        Json status = send("'op':'new','game':'un-pour-tous/duel'");
        Json head =
                send("'op':'save','compact':true,'withDice':true").get("record").get();
        int stored = GameRecord.fromJson(head).entries().size();
        status = play(play(status));
        Json entries = send("'op':'save','since':" + stored).get("entries").get();
        Json end = playOut(status);

        assertThat(playOut(load(head, entries))).isEqualTo(end);
    }

    @Test
    void aForkIsPlayedWithoutTouchingItsMatch() {
        Json before = send("'op':'new','game':'joan-of-arc/chinon','seed':1");
        String hint = ask("'op':'hint','bot':'heuristic'", "move");
        assertThat(ask(
                        "'op':'fork','as':'ahead','seed':1,'seat':'"
                                + before.get("seat").get().text().get() + "'",
                        "ok"))
                .isEqualTo("true");
        assertThat(ask("'op':'play','match':'ahead','move':'" + hint + "'", "ok"))
                .isEqualTo("true");
        assertThat(code("'op':'save','match':'ahead'")).isEqualTo("no-record");
        assertThat(send("'op':'status'")).isEqualTo(before);
    }

    @Test
    void oddsAddUpToOneAndChangeNothing() {
        Json status = send("'op':'new','game':'joan-of-arc/meung','seed':2");
        String move = ask("'op':'hint'", "move");
        while (!move.startsWith("shoot ")) {
            status = send("'op':'play','want':[],'move':'" + move + "'");
            move = ask("'op':'hint'", "move");
        }
        Seq<Json> outcomes =
                send("'op':'odds','move':'" + move + "'").get("outcomes").get().items();
        assertThat(outcomes).hasSizeGreaterThan(1);
        assertThat(outcomes.map(outcome -> Fraction.of(
                                new BigInteger(
                                        outcome.get("numerator").get().text().get()),
                                new BigInteger(
                                        outcome.get("denominator").get().text().get())))
                        .reduce(Fraction::plus))
                .isEqualTo(Fraction.ONE);
        assertThat(code("'op':'odds','move':'nonsense'")).isEqualTo("illegal-move");
        assertThat(send("'op':'status','want':[]")).isEqualTo(status);
    }

    private Json playOut(Json from) {
        Json status = from;
        while (status.get("moves").isDefined()) {
            status = play(status);
        }
        return send("'op':'save'");
    }

    private Json play(Json status) {
        return send("'op':'play','want':['moves'],'move':"
                + status.get("moves").get().items().head());
    }

    private Json load(Json record, Json entries) {
        return requests.answer(Json.object()
                .with("op", "load")
                .with("record", record)
                .with("entries", entries)
                .toString());
    }

    private static java.util.List<Json> at(Json reply, String... path) {
        return List.of(path)
                .foldLeft(reply, (json, key) -> json.get(key).get())
                .items()
                .asJava();
    }

    private String code(String request) {
        return send(request).get("error").get().get("code").get().text().get();
    }

    private String ask(String request, String key) {
        return send(request).get(key).get().text().get();
    }

    private Json send(String request) {
        return requests.answer("{" + request.replace('\'', '"') + "}");
    }
}
