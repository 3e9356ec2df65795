package io.github.hasard.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs each page's hasard commands, and checks the others as far as can be done without running them. */
class ShellSnippetsTest {
    static Seq<Page> pages() {
        return Page.all();
    }

    static Seq<Snippet> blocks() {
        return Page.snippetsOfAll("sh");
    }

    /** A page's commands share a folder, which starts with the blocks that the page gives a file name. */
    @ParameterizedTest
    @MethodSource("pages")
    void hasardCommandsSucceedAndPrintWhatThePageSays(Page page, @TempDir Path folder) throws IOException {
        for (Snippet named : page.snippets().filter(snippet -> snippet.file().isDefined())) {
            Files.writeString(folder.resolve(named.file().get()), named.code());
        }
        for (Snippet block : page.snippets("sh")) {
            String printed = run(ShellLine.of(block.code()), folder);
            // What is shown may be an extract, with "..." for the lines left out.
            block.output()
                    .forEach(shown -> assertThat(printed)
                            .as("%s", block)
                            .containsSubsequence(shown.lines()
                                    .filter(line -> !line.isBlank() && !line.equals("..."))
                                    .toList()));
        }
        var unused = run(inline(page).filter(line -> !line.isIncomplete()), folder);
    }

    private static String run(Seq<ShellLine> lines, Path folder) {
        return lines.filter(ShellLine::isHasard)
                .map(line -> assertDoesNotThrow(() -> line.runIn(folder), line::toString))
                .mkString();
    }

    @ParameterizedTest
    @MethodSource("pages")
    void mavenCommandsNameProfilesAndModulesThatExist(Page page) {
        Seq<String> ids = Checkout.modules().append(".").flatMap(module -> Checkout.inPom(module, "id"));
        for (ShellLine line : lines(page).filter(line -> line.words().head().equals("mvn"))) {
            assertThat(line.valuesOf("-P").flatMap(names -> List.of(names.split(","))))
                    .as("%s", line)
                    .isSubsetOf(ids);
            assertThat(line.valuesOf("-pl").flatMap(names -> List.of(names.split(","))))
                    .as("%s", line)
                    .isSubsetOf(Checkout.modules().append("MODULE"));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void scriptsAndSamplesThatCommandsNameExist(Page page) {
        for (String word : lines(page).flatMap(ShellLine::words)) {
            if (word.matches("(examples|scripts)/(?!target/)[\\w./-]+")) {
                assertThat(Checkout.ROOT.resolve(word)).exists();
            }
        }
    }

    @ParameterizedTest
    @MethodSource("blocks")
    @DisabledOnOs(OS.WINDOWS)
    void bashParsesEveryBlock(Snippet block) throws IOException, InterruptedException {
        Process bash = new ProcessBuilder("bash", "-n", "-c", block.code())
                .redirectErrorStream(true)
                .start();
        String complaint = new String(bash.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(bash.waitFor()).as(complaint).isZero();
    }

    private static Seq<ShellLine> lines(Page page) {
        return page.snippets("sh").flatMap(block -> ShellLine.of(block.code())).appendAll(inline(page));
    }

    private static Seq<ShellLine> inline(Page page) {
        return page.inlineCode().flatMap(ShellLine::of);
    }
}
