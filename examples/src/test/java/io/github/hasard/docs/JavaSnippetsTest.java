package io.github.hasard.docs;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.project.Printed;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles all the Java in the README and the manual in one go, and runs it. {@link Program} has the conventions. */
class JavaSnippetsTest {
    private static final Seq<Program> PROGRAMS = Page.all().flatMap(Program::on);

    @TempDir
    static Path classes;

    @BeforeAll
    static void everythingCompilesWithoutAWarning() {
        var problems = new DiagnosticCollector<JavaFileObject>();
        String classPath = System.getProperty("surefire.test.class.path", System.getProperty("java.class.path"));
        var options = List.of("-proc:none", "-Xlint:unchecked,rawtypes,deprecation")
                .appendAll(List.of("-cp", classPath, "-d", classes.toString()));
        boolean compiled = ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, problems, options, null, PROGRAMS)
                .call();
        assertThat(problems.getDiagnostics().stream().map(JavaSnippetsTest::onItsPage))
                .isEmpty();
        assertThat(compiled).isTrue();
    }

    private static String onItsPage(Diagnostic<? extends JavaFileObject> problem) {
        String page = PROGRAMS.find(program -> program.equals(problem.getSource()))
                .map(Program::page)
                .getOrElse("javac");
        return page + ":" + problem.getLineNumber() + ": " + problem.getMessage(Locale.ROOT);
    }

    static Seq<Program> runnable() {
        return PROGRAMS.filter(Program::isRunnable);
    }

    static Seq<Snippet> snippets() {
        return Page.snippetsOfAll("java");
    }

    @Test
    void theReadmesFirstJavaBlockIsACompleteProgram() {
        Snippet first = Page.all().head().snippets("java").head();
        assertThat(Program.publicType(first)).isNotEmpty();
        assertThat(first.code()).contains("public static void main(");
    }

    @ParameterizedTest
    @MethodSource("runnable")
    void programsRunAndPrintWhatThePageSays(Program program) throws IOException, ReflectiveOperationException {
        try (var loader = new URLClassLoader(
                new URL[] {classes.toUri().toURL()}, getClass().getClassLoader())) {
            String printed = Printed.by(loader.loadClass(program.className()));
            program.output().forEach(expected -> assertThat(printed).isEqualToNormalizingNewlines(expected));
        }
    }

    /** The class path, on which these are compiled, would let them reach what a module hides. */
    @ParameterizedTest
    @MethodSource("snippets")
    void snippetsNameOnlyExportedPackagesAndTheExamples(Snippet snippet) {
        assertThat(Checkout.firstGroups("(io\\.github\\.hasard(?:\\.[a-z]\\w*)+)", snippet.code())
                        .removeAll(Checkout.libraries().flatMap(Checkout::exportedPackages))
                        .filter(name -> !Files.isDirectory(
                                Checkout.ROOT.resolve("examples/src/main/java/" + name.replace('.', '/')))))
                .as("packages that no module exports")
                .isEmpty();
    }
}
