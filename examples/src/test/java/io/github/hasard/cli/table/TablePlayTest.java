package io.github.hasard.cli.table;

import static io.github.hasard.cli.table.RunningTable.at;
import static io.github.hasard.cli.table.RunningTable.text;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Event;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.unpourtous.UnPourTous;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Starting and playing games, and what each link is told. */
@Timeout(120)
class TablePlayTest {
    private static final Json NOTHING = Json.object();

    @TempDir
    static Path saves;

    private static RunningTable table;

    @BeforeAll
    static void start() {
        table = RunningTable.start(saves, "--seed", "5");
    }

    @AfterAll
    static void stop() {
        table.close();
    }

    @Test
    void aSeatsSecretChoiceChangesNothingThatTheOthersAreSent() {
        var duel = Match.start(UnPourTous.duel(), Seed.of(5));
        while (!duel.situation().kind().equals("split") || duel.moves().size() < 2) {
            duel = duel.play(duel.ask(duel.game().heuristic().get())).get();
        }
        String splitter = duel.decision().get().seat().name();
        String other = splitter.equals("first") ? "second" : "first";
        Json order = NOTHING.with(
                        "saved",
                        upload("duel.json", duel.recordWithDice().toString().getBytes(StandardCharsets.UTF_8)))
                .with("takers", NOTHING.with("first", "guest").with("second", "guest"));
        Seq<Seq<Json>> sent = List.of(duel.moves().head(), duel.moves().last()).map(split -> {
            Json game = table.host("start", order).ok();
            Tab tab = Tab.of(table, game, splitter);
            tab.on(tab.look(), "play", split.text()).ok();
            return List.of(splitter, other, "")
                    .map(seat -> Tab.of(table, game, seat).look().without("era").without("version"));
        });

        assertThat(sent.head().head()).isNotEqualTo(sent.last().head());
        assertThat(sent.head().tail()).isEqualTo(sent.last().tail());
    }

    @Test
    void aLinkSeesAndPlaysOnlyItsOwnSeats() {
        Json game = start("edward-i", "edward", "human", "opponent", "guest");
        Tab edward = Tab.of(table, game, "edward");
        Json frame = edward.look();
        for (Tab other : List.of(Tab.of(table, game, "opponent"), Tab.of(table, game, ""))) {
            Tab posing = new Tab(table, other.key(), "edward");
            assertThat(at(other.look(), "status").isNull()).isTrue();
            assertThat(other.call("about", NOTHING).body()).doesNotContain(edward.key());
            assertThat(List.of("frame", "story", "hint", "undo", "resign")
                            .map(op -> posing.on(frame, op))
                            .appendAll(List.of("play", "odds").map(op -> posing.on(frame, op, "tax france half")))
                            .appendAll(List.of("open", "catalogue").map(op -> table.call(other.key(), op, NOTHING))))
                    .allSatisfy(reply -> assertThat(reply.refusal()).startsWith("403 forbidden"));
        }
        Tab opponent = Tab.of(table, game, "opponent");
        assertThat(List.of(
                        opponent.on(frame, "hint"),
                        opponent.on(frame, "odds", "tax france half"),
                        opponent.on(frame, "play", "tax france half")))
                .allSatisfy(reply -> assertThat(reply.refusal()).startsWith("409 not-your-turn"));
        assertThat(table.call("0".repeat(32), "about", NOTHING).refusal()).startsWith("403 forbidden");
        assertThat(edward.look()).isEqualTo(frame);
    }

    @Test
    void theRecordIsForWhoeverHasEveryPersonsSeatOrOnceTheGameIsOver() {
        Json shared = start("edward-i", "edward", "human", "opponent", "human");
        assertThat(GameRecord.fromJson(Tab.of(table, shared, "edward")
                                .call("record", NOTHING)
                                .ok())
                        .seed())
                .isEmpty();
        assertThat(Tab.of(table, shared, "").call("record", NOTHING).refusal()).startsWith("403 forbidden");

        Json apart = start("edward-i", "edward", "human", "opponent", "guest");
        Tab edward = Tab.of(table, apart, "edward");
        assertThat(edward.call("record", NOTHING).refusal()).startsWith("403 forbidden");
        Tab.of(table, apart, "opponent").call("resign", NOTHING).ok();

        Match<?, ?> ended = Games.installed()
                .open(GameRecord.fromJson(edward.call("record", NOTHING).ok()));
        assertThat(ended.result().winners()).containsExactly("edward");
        assertThat(text(edward.look(), "status", "ending")).isEqualTo("resignation");
    }

    @Test
    void ofManyPlaysMadeOnOneFrameOneIsTaken() {
        Tab tab = Tab.of(table, start("un-pour-tous/skirmish", "first", "human", "second", "human"), "first");
        Json frame = tab.look();
        Seq<Integer> statuses = List.range(1, 5)
                .map(i -> CompletableFuture.supplyAsync(
                        () -> tab.on(frame, "play", "deploy A" + i + " 1," + (6 + 2 * i)),
                        work -> new Thread(work).start()))
                .map(reply -> reply.join().status());

        assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409);
        assertThat(at(tab.call("record", NOTHING).ok(), "moves").items()).hasSize(1);
    }

    @Test
    void aFrameFromBeforeAnUndoIsStaleThoughItShowsTheSamePosition() {
        Tab tab = Tab.of(table, start("edward-i"), "edward");
        Json before = tab.playFirst();
        tab.on(tab.look(), "undo").ok();

        assertThat(at(tab.look(), "scene")).isEqualTo(at(before, "scene"));
        assertThat(tab.on(before, "play", Tab.moves(before).head()).refusal()).startsWith("409 stale");
    }

    @Test
    void undoIsFairForTwoPeopleAndFreeForOne() {
        for (String opponent : List.of("guest", "heuristic")) {
            Tab tab = Tab.of(table, start("edward-i", "opponent", opponent), "edward");
            // A tax and a garrison for each of four regions, and then each rolls for its hostility.
            List.range(0, 8).forEach(move -> tab.playFirst());
            var undone = tab.on(tab.awaitTurn(), "undo");
            assertThat(undone.status()).isEqualTo(opponent.equals("guest") ? 409 : 200);
            assertThat(undone.body().contains("undo-barred")).isEqualTo(opponent.equals("guest"));
        }
    }

    @Test
    void aRefusalNamesItsRuleBeforeTheClickAndAfter() {
        Tab tab = Tab.of(table, start("un-pour-tous/skirmish"), "first");
        Json frame = tab.awaitTurn();

        assertThat(tab.on(frame, "odds", "deploy A1 15,10").refusal())
                .contains("outside-the-zone", "deploys in his side's zone");
        assertThat(tab.on(frame, "play", "deploy A1 15,10").refusal())
                .contains("outside-the-zone", "deploys in his side's zone");
        assertThat(Tab.moves(frame)).contains(text(tab.on(frame, "hint").ok(), "move"));
        assertThat(tab.look()).isEqualTo(frame);
    }

    @Test
    void aGameOfBotsIsToldBeatByBeatFromItsStartToItsResult() {
        Tab tab = Tab.of(table, start("un-pour-tous/duel", "first", "heuristic", "second", "heuristic"), "");
        Json frame = tab.call("frame", NOTHING).ok();
        Seq<Json> beats = at(frame, "news").items();
        while (at(frame, "status").isNull()) {
            frame = tab.next(frame, false);
            assertThat(at(frame, "news").items().size()).isLessThan(2);
            beats = beats.appendAll(at(frame, "news").items());
        }

        var game = UnPourTous.duel();
        var same = Match.start(game, Seed.of(5)).playOut(game.heuristic().get());
        assertThat(beats.flatMap(Json::items).map(event -> text(event, "text")))
                .containsExactlyElementsOf(
                        same.eventsSeenBy(game.viewer("spectator")).map(Event::text));
        assertThat(text(frame, "status", "summary")).isEqualTo(same.result().summary());
    }

    @Test
    void aRosterIsReadInAnyEncodingAndItsProblemsComeWithTheirLines() throws IOException {
        String roster = Files.readString(Path.of("samples/roster.json"));
        String name = text(Json.parse(roster, "roster"), "name");
        String marked = roster.replace(name, "Épées <b>");
        for (var encoding : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16, StandardCharsets.ISO_8859_1)) {
            Json picture = at(preview(marked.getBytes(encoding)).ok(), "picture");
            assertThat(text(at(picture, "scene", "sides").items().head(), "name"))
                    .isEqualTo("Épées <b>");
            assertThat(at(picture, "panel").toString())
                    .contains("Épées &lt;b&gt;")
                    .doesNotContain("<b>");
        }
        assertThat(preview(roster.replaceFirst("\\{", "{\n\"colour\": 1,\n\"motto\": 2,")
                                .getBytes(StandardCharsets.UTF_8))
                        .refusal())
                .contains("400 bad-request", "mine.json:2:", "colour", "mine.json:3:", "motto");
    }

    @Test
    void aSavedGameCarriesOnAndItsFirstBadEntryIsNamed() {
        String saved = Match.start(EdwardI.campaign(), Seed.of(1))
                .playAll("tax france half")
                .record()
                .toString();
        Json game = table.host(
                        "start", NOTHING.with("saved", upload("old.json", saved.getBytes(StandardCharsets.UTF_8))))
                .ok();
        Json spoilt =
                upload("old.json", saved.replace("france half", "france double").getBytes(StandardCharsets.UTF_8));

        assertThat(at(Tab.of(table, game, "edward").call("record", NOTHING).ok(), "moves")
                        .toString())
                .contains("tax france half");
        assertThat(table.host("start", NOTHING.with("saved", spoilt)).refusal())
                .containsPattern("old.json:\\d+:\\d+.*Entry 1");
    }

    private static RunningTable.Reply preview(byte[] roster) {
        return table.host(
                "preview",
                NOTHING.with("game", "un-pour-tous/skirmish")
                        .with("files", NOTHING.with("first", upload("mine.json", roster))));
    }

    private static Json upload(String name, byte[] bytes) {
        return NOTHING.with("name", name).with("base64", Base64.getEncoder().encodeToString(bytes));
    }

    private static Json start(String game, String... seatsAndTakers) {
        Json takers =
                List.of(seatsAndTakers).grouped(2).foldLeft(NOTHING, (all, pair) -> all.with(pair.head(), pair.last()));
        return table.host("start", NOTHING.with("game", game).with("takers", takers))
                .ok();
    }
}
