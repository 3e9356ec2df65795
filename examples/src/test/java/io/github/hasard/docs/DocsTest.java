package io.github.hasard.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks what the README and the manual point to, and that no snippet escapes the tests beside this one. */
class DocsTest {
    static Seq<Page> pages() {
        return Page.all();
    }

    static Seq<Page> pagesWithLinks() {
        return pages().appendAll(List.of("CONTRIBUTING.md", "CHANGELOG.md")
                .map(Checkout.ROOT::resolve)
                .map(Page::at));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void everyBlockIsInALanguageThatIsChecked(Page page) {
        assertThat(page.snippets())
                .allSatisfy(
                        snippet -> assertThat(snippet.language()).isIn("java", "sh", "json", "xml", "text", "python"));
        assertThat(Checkout.matches("```|~~~", page.text()))
                .as("fences, two to a block")
                .hasSize(2 * page.snippets().size());
    }

    /** The Python tests run the blocks of python.md. */
    @Test
    void pythonIsQuotedFromTheExampleThatIsTested() {
        String example = Checkout.read(Checkout.ROOT.resolve("examples/python/cmd_bot.py"));
        assertThat(pages().reject(page -> page.path().endsWith("python.md")).flatMap(page -> page.snippets("python")))
                .isNotEmpty()
                .allMatch(snippet -> example.contains(snippet.code()));
    }

    @ParameterizedTest
    @MethodSource("pagesWithLinks")
    void linksLeadToFilesAndHeadings(Page page) {
        assertThat(page.links().reject(link -> leadsSomewhere(page, link)))
                .as("dead links in %s", page.path())
                .isEmpty();
    }

    private static boolean leadsSomewhere(Page page, String link) {
        String[] parts = link.split("#", 2);
        Path file = parts[0].isEmpty() ? page.path() : page.path().resolveSibling(parts[0]);
        return Files.exists(file)
                && (parts.length == 1 || Page.at(file).anchors().contains(parts[1]));
    }

    @Test
    void anchorsFollowGitHubsRule() {
        var page = new Page(Path.of("page.md"), """
                # Un pour tous!
                ## joan-of-arc/meung
                ```sh
                # A comment
                ```
                ### Compiègne, `by_name` and [a link](page.md)
                ## Un pour tous!
                """);
        assertThat(page.anchors())
                .containsExactly("un-pour-tous", "joan-of-arcmeung", "compiègne-by_name-and-a-link", "un-pour-tous-1");
    }

    @Test
    void theIndexListsEveryPage() {
        Page index = Page.at(Checkout.ROOT.resolve("docs/README.md"));
        assertThat(index.links()).containsAll(pages().map(Page::toString).removeAll("README.md"));
    }

    @Test
    void testsThatAPageNamesExist() throws IOException {
        Seq<Path> sources = List.empty();
        for (String module : Checkout.modules()) {
            try (var files = Files.walk(Checkout.ROOT.resolve(module).resolve("src/test/java"))) {
                sources = sources.appendAll(List.ofAll(files));
            }
        }
        for (Page page : pages()) {
            for (MatchResult test : Checkout.matches("`(\\w+Test)(?:\\.(\\w+))?`", page.text())) {
                String method = test.group(2) == null ? "" : "void " + test.group(2) + "(";
                assertThat(sources.filter(source -> source.endsWith(test.group(1) + ".java"))
                                .exists(source -> Checkout.read(source).contains(method)))
                        .as("%s, which %s names, exists", test.group(), page)
                        .isTrue();
            }
        }
    }
}
