package io.github.hasard.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.github.hasard.cli.Run;
import io.github.hasard.cli.setup.Catalogue;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Reads the JSON and the XML in the README and the manual. */
class DataSnippetsTest {
    static Seq<Snippet> json() {
        return Page.snippetsOfAll("json");
    }

    static Seq<Snippet> xml() {
        return Page.snippetsOfAll("xml");
    }

    /** Every reader refuses an unknown key, so a block need not say what kind of file it is. */
    @ParameterizedTest
    @MethodSource("json")
    void jsonIsAFileThatTheCommandAccepts(Snippet snippet, @TempDir Path folder) throws IOException {
        if (snippet.file().isDefined()) {
            // ShellSnippetsTest runs the command that reads it.
            assertThat(Page.all()
                            .filter(page -> page.toString().equals(snippet.page()))
                            .head()
                            .text())
                    .as("a hasard command on the page reads %s", snippet.file().get())
                    .containsPattern("hasard [^\n`]*[ @]\\Q" + snippet.file().get() + "\\E");
            return;
        }
        String file = Files.writeString(folder.resolve("snippet.json"), inFull(snippet.code()))
                .toString();
        var refusals = new StringBuilder();
        for (Seq<String> reader : readers(snippet, file)) {
            Run run = Run.of(reader.toJavaArray(String[]::new));
            if (run.code() == 0) {
                return;
            }
            refusals.append("\n")
                    .append(reader.mkString(" "))
                    .append(": ")
                    .append(run.err().lines().findFirst().orElse(""));
        }
        fail("Nothing reads " + snippet + "." + refusals.toString().replace(file, "FILE"));
    }

    /** A page writes {@code {...}} for the figures in a record, which run to thousands of lines. */
    private static String inFull(String json) {
        return json.contains("{...}")
                ? json.replace(
                        "{...}",
                        Run.of(
                                        "data",
                                        Checkout.firstGroups("\"game\": \"(.+?)\"", json)
                                                .head())
                                .ok())
                : json;
    }

    /** The games tried are those that the page is named after, or else all. */
    private static Seq<Seq<String>> readers(Snippet snippet, String file) {
        Seq<String> ids = Catalogue.games().map(game -> game.id());
        Seq<String> games =
                ids.filter(id -> snippet.page().startsWith(id.split("/", 2)[0])).orElse(ids);
        return List.<Seq<String>>of(List.of("replay", file), List.of("roster", file), List.of("event", file))
                .appendAll(games.map(game -> List.of("data", game, "--data", file)))
                .appendAll(games.filter("un-pour-tous/skirmish"::equals)
                        .map(game -> List.of("data", game, "--option", "table=@" + file)));
    }

    @ParameterizedTest
    @MethodSource("xml")
    void xmlIsWellFormedAndNamesThisVersionOfOurArtifacts(Snippet snippet) throws Exception {
        NodeList dependencies = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader("<block>" + snippet.code() + "</block>")))
                .getElementsByTagName("dependency");
        Seq<String> artifacts = Checkout.libraries().append("bom").map(library -> "hasard-" + library);
        boolean managed = snippet.code().contains("hasard-bom");
        for (int i = 0; i < dependencies.getLength(); i++) {
            Element dependency = (Element) dependencies.item(i);
            assertThat(text(dependency, "artifactId")).isIn(artifacts);
            assertThat(text(dependency, "groupId"))
                    .isEqualTo(Checkout.inPom(".", "groupId").head());
            if (!managed || dependency.getElementsByTagName("version").getLength() > 0) {
                assertThat(text(dependency, "version"))
                        .isEqualTo(Checkout.inPom(".", "version").head());
            }
        }
        assertThat(Checkout.firstGroups("(hasard-[a-z-]+)", snippet.code())).isSubsetOf(artifacts);
    }

    private static String text(Element parent, String child) {
        return parent.getElementsByTagName(child).item(0).getTextContent();
    }
}
