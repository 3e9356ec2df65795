package io.github.hasard.pictures;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Run;
import io.github.hasard.data.Json;
import io.github.hasard.edward.EdwardI;
import io.github.hasard.game.Event;
import io.github.hasard.game.Game;
import io.github.hasard.game.Match;
import io.github.hasard.game.Move;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Turn;
import io.github.hasard.game.View;
import io.github.hasard.joan.JoanOfArc;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Picture;
import io.github.hasard.unpourtous.UnPourTous;
import io.github.hasard.unpourtous.warband.Roster;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private static final String HOSTILE = "</script><b>'\"&{{game}}$1";

    @TempDir
    Path folder;

    @Test
    void theRefereesPageTellsEveryEventAndASeatsPageOnlyThoseThatItSaw() {
        var match = Samples.until(JoanOfArc.meung(), 1, played -> played.length() > 60);
        Seat french = match.game().seat("french");
        Seq<String> all = match.events().map(Event::text);
        Seq<String> seen = match.eventsSeenBy(french).map(Event::text);
        assertThat(all.removeAll(seen)).as("secrets").isNotEmpty();

        assertThat(narration(Replay.of(match).html())).containsExactlyElementsOf(all);
        String page = Replay.seenBy(french, match).html();
        assertThat(narration(page)).containsExactlyElementsOf(seen);
        assertThat(data(page).get("seats").get()).isEqualTo(Json.of(List.of("french")));
    }

    @Test
    void aSeatsPageIsTheSameToTheByteWhateverTheOtherChoseInSecret() {
        assertChoiceIsKeptSecret(Samples.until(UnPourTous.skirmish(), 2, ReplayTest::secretIsDue));
        assertChoiceIsKeptSecret(Samples.until(JoanOfArc.chinon(), 2, ReplayTest::secretIsDue));
        assertChoiceIsKeptSecret(Samples.until(JoanOfArc.liberation(), 2, ReplayTest::secretIsDue));
    }

    @Test
    void whatThePageUnpacksIsThePictureOfEachStep() {
        Replay replay = Replay.of(Samples.match(UnPourTous.duel(), 3));
        Json game = data(replay.html());
        Seq<String> strings = game.get("strings").get().items().flatMap(Json::text);
        Seq<String> titles = game.get("titles")
                .get()
                .items()
                .map(lines -> numbers(lines).map(strings::get).mkString("\n"));
        Seq<String> parts = game.get("parts")
                .get()
                .items()
                .map(Json::items)
                .map(part -> told(
                        strings.get(number(part.get(1))),
                        titles.get(number(part.get(2))),
                        strings.get(number(part.get(3))),
                        Double.parseDouble(part.get(4).toString()),
                        Double.parseDouble(part.get(5).toString())));
        Seq<Seq<String>> panes = Vector.empty();
        for (Json pane : game.get("panes").get().items()) {
            Seq<Seq<String>> known = panes;
            int earlier = number(pane.items().get(2));
            panes = panes.append(pane.items()
                    .drop(3)
                    .flatMap(run -> run.isArray()
                            ? known.get(earlier)
                                    .drop(numbers(run).head())
                                    .take(numbers(run).last())
                            : List.of(parts.get(number(run)))));
        }
        Seq<Json> frames = game.get("frames").get().items();
        assertThat(frames).hasSizeGreaterThan(5).hasSize(replay.lastStep() + 1);
        var views = replay.views();
        for (int step = 0; step < frames.size(); step++) {
            var picture = Picture.of(views.next().head().scene());
            assertThat(numbers(frames.get(step).items().head()).drop(2).map(panes::get))
                    .containsExactlyElementsOf(List.of(
                                    picture.board(), picture.legend(), picture.panel(), picture.action())
                            .map(pane -> pane.parts()
                                    .map(part -> told(
                                            part.id(),
                                            part.title(),
                                            part.markup(),
                                            part.at().x(),
                                            part.at().y()))));
        }
    }

    @Test
    void aHostileNameStaysTextInThePicturesAndThePage() {
        Roster band = UnPourTous.rules().rosters().head()._2;
        Roster hostile = band.withName(HOSTILE)
                .withMembers(band.members().update(0, band.members().head().withName(HOSTILE)));
        Json army = Json.read(Path.of("samples/battle.json")).get("edward").get();
        Json command = army.get("commands").get().items().last().with("leader", HOSTILE);
        for (Game<?, ?> game : List.<Game<?, ?>>of(
                UnPourTous.duel().between(hostile, band),
                EdwardI.event()
                        .withOption(
                                "edward",
                                army.with(
                                        "commands",
                                        army.get("commands")
                                                .get()
                                                .items()
                                                .init()
                                                .append(command))))) {
            Replay replay = Replay.of(Samples.match(game, 1));
            Xml drawing = Xml.parse(replay.svg(0));
            assertThat(drawing.titles()).anyMatch(title -> title.contains(HOSTILE));
            assertThat(drawing.all("b")).isEmpty();

            String page = replay.html();
            assertThat(page).doesNotContain("<b>");
            assertThat(page.split("</script", -1))
                    .as("the data's and the script's own ends")
                    .hasSize(3);
            assertThat(data(page).get("strings").get().items().flatMap(Json::text))
                    .anyMatch(markup -> markup.contains("&lt;/script&gt;&lt;b&gt;&#39;&quot;&amp;{{game}}$1"))
                    .noneMatch(markup -> markup.startsWith("<text") && markup.contains("<b>"));
        }
    }

    @Test
    void charactersThatXmlForbidsOrThatTurnTextRoundAreSpeltOut() {
        String name = "a" + (char) 0 + (char) 0x1b + (char) 0x202e + (char) 0xd800 + (char) 0xffff + "é𝔄";
        assertThat(Xml.parse("<t>" + Lettering.escaped(name) + "</t>").root().getTextContent())
                .isEqualTo("a\\u0000\\u001b\\u202e\\ud800\\uffffé𝔄");
    }

    @Test
    void theCommandWritesAPageThatNeedsNoNetworkAndAPictureOfAStep() throws IOException {
        assertThat(Run.of(
                                "replay",
                                record(),
                                "--html",
                                path("a.html"),
                                "--svg",
                                path("a.svg"),
                                "--step",
                                "0",
                                "--as",
                                "opponent")
                        .ok())
                .contains("a.html", "a.svg: step 0 of ");
        assertThat(Files.readString(folder.resolve("a.html")))
                .contains("default-src 'none'")
                .doesNotContain("http:", "https:", "src=", "@import");
        assertThat(Files.readString(folder.resolve("a.svg")))
                .isEqualTo(Pictures.svg(EdwardI.event()
                        .view(EdwardI.event().start(), EdwardI.event().seat("opponent"))));
    }

    @Test
    void theCommandOverwritesNothingUnaskedAndNeverTheRecord() throws IOException {
        String record = record();
        Path page = Files.writeString(folder.resolve("a.html"), "mine");
        assertThat(Run.of("replay", record, "--svg", path("a.svg"), "--html", path("a.html"))
                        .refused())
                .contains("--force");
        assertThat(page).hasContent("mine");
        assertThat(folder.resolve("a.svg")).doesNotExist();
        assertThat(Run.of("replay", record, "--html", record, "--force").refused())
                .contains("the record itself");

        assertThat(Run.of("replay", record, "--html", path("a.html"), "--force").ok())
                .contains("Wrote");
        assertThat(Files.readString(page)).startsWith("<!DOCTYPE html>");
    }

    @Test
    void theCommandNamesWhatIsWrongWithItsOptions() throws IOException {
        String record = record();
        assertThat(Run.of("replay", record, "--svg", path("a"), "--step", "999").refused())
                .contains("no step 999");
        assertThat(Run.of("replay", record, "--step", "1").refused()).contains("--svg");
        assertThat(Run.of("replay", record, "--svg", path("a"), "--html", path("a"))
                        .refused())
                .contains("same file");
        assertThat(Run.of("replay", record, "--html", path("no/a")).refused()).contains("folder does not exist");
        assertThat(Run.of("replay", record, "--html", path("a"), "--as", "edwrd")
                        .refused())
                .contains("edward");
        assertThat(folder.resolve("a")).doesNotExist();
    }

    /** Whether the first two moves of the decision at hand look alike to the other seat. */
    private static <S, V extends View> boolean secretIsDue(Match<S, V> match) {
        Seq<Match<S, V>> after =
                match.moves().take(2).map(move -> match.play(move).get());
        return after.size() == 2
                && after.map(one -> one.view(other(match))).distinct().size() == 1
                && after.map(one -> one.eventsSeenBy(other(match))).distinct().size() == 1;
    }

    private static <S, V extends View> void assertChoiceIsKeptSecret(Match<S, V> match) {
        Seq<Move> choices = match.moves().take(2);
        Seq<Match<S, V>> after = choices.map(move -> match.play(move).get());
        assertThat(after.map(one -> Replay.of(one).html()).distinct().size())
                .as("the referee's pages")
                .isEqualTo(2);
        assertThat(after.map(one -> Replay.seenBy(other(match), one).html())
                        .distinct()
                        .size())
                .isEqualTo(1);
    }

    private static String told(String id, String title, String markup, double x, double y) {
        return List.of(id, title, markup, Math.round(100 * x), Math.round(100 * y))
                .mkString("|");
    }

    private static Seat other(Match<?, ?> match) {
        return match.game()
                .seats()
                .remove(((Turn.Decision) match.turn()).seat())
                .head();
    }

    private static Json data(String page) {
        int start = page.indexOf("id=\"game\">") + "id=\"game\">".length();
        return Json.parse(page.substring(start, page.indexOf("</script>", start)), "the page");
    }

    private static Seq<String> narration(String page) {
        return data(page).get("lines").get().items().flatMap(Json::items).flatMap(Json::text);
    }

    private static Seq<Integer> numbers(Json array) {
        return array.items().map(ReplayTest::number);
    }

    private static int number(Json number) {
        return Integer.parseInt(number.toString());
    }

    private String record() throws IOException {
        Samples.match(EdwardI.event(), 1).record().save(folder.resolve("game.json"));
        return path("game.json");
    }

    private String path(String name) {
        return folder.resolve(name).toString();
    }
}
