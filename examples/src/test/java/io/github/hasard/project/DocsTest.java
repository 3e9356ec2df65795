package io.github.hasard.project;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs every complete program in the README and the manual, and checks what they point to. */
class DocsTest {
    private static final Path ROOT = Path.of("..");
    /** A program and, if the next block is marked as text, what the page says that it prints. */
    private static final Pattern PROGRAM = Pattern.compile(
            "```java\n(import (?:(?!```).)*?public class (\\w+)(?:(?!```).)*)```(?:\\s*```text\n(.*?)```)?",
            Pattern.DOTALL);

    static Seq<Path> pages() {
        return List.of(ROOT.resolve("docs").toFile().listFiles((folder, name) -> name.endsWith(".md")))
                .map(java.io.File::toPath)
                .sorted()
                .prepend(ROOT.resolve("README.md"));
    }

    @Test
    void theReadmesFirstJavaBlockIsACompleteProgram() throws IOException {
        String readme = Files.readString(pages().head());
        assertThat(PROGRAM.matcher(readme).results().findFirst().orElseThrow().start())
                .isEqualTo(readme.indexOf("```java"));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void programsCompileRunAndPrintWhatThePageSays(Path page, @TempDir Path folder) throws Exception {
        for (MatchResult program :
                PROGRAM.matcher(Files.readString(page)).results().toList()) {
            String printed = run(program.group(2), program.group(1), folder);
            assertThat(printed)
                    .as(program.group(2))
                    .isNotBlank()
                    .isEqualToNormalizingNewlines(Objects.requireNonNullElse(program.group(3), printed));
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadToFiles(Path page) throws IOException {
        for (MatchResult link : Pattern.compile("]\\((?!http|#)([^)#]+)")
                .matcher(Files.readString(page))
                .results()
                .toList()) {
            assertThat(page.resolveSibling(link.group(1))).exists();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void testsThatAPageNamesExist(Path page) throws IOException {
        Seq<Path> sources;
        try (var files = Files.find(ROOT, 16, (file, kind) -> file.toString().endsWith("Test.java"))) {
            sources = List.ofAll(files);
        }
        for (MatchResult test : Pattern.compile("`(\\w+Test)(?:\\.(\\w+))?`")
                .matcher(Files.readString(page))
                .results()
                .toList()) {
            String method = test.group(2) == null ? "" : "void " + test.group(2) + "(";
            assertThat(sources.filter(source -> source.endsWith(test.group(1) + ".java")))
                    .as(test.group())
                    .anySatisfy(source -> assertThat(Files.readString(source)).contains(method));
        }
    }

    private static String run(String name, String source, Path folder) throws Exception {
        Path file = Files.writeString(folder.resolve(name + ".java"), source);
        var errors = new ByteArrayOutputStream();
        String classPath = System.getProperty("surefire.test.class.path");
        int failed = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, file.toString());
        assertThat(failed).as(errors.toString(StandardCharsets.UTF_8)).isZero();
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()}, DocsTest.class.getClassLoader())) {
            return Printed.by(loader.loadClass(name));
        }
    }
}
