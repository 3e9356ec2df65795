package io.github.hasard.docs;

import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/**
 * Java from a page, as a source file whose lines have the page's numbers.
 *
 * <p>A block with a public type is a file as it stands. The page's other blocks are fragments, which run in order in one
 * method. They see only what they import. A line of theirs written {@code expression; // => text} must give that text.
 */
final class Program extends SimpleJavaFileObject {
    private static final String PUBLIC_TYPE = "(?m)^public (?:\\w+ )*?(?:class|record|interface|enum) (\\w+)";
    private static final String IMPORT = "(?m)^(import [^;]+;)";
    private static final Pattern CLAIM = Pattern.compile("(?m)^(.+); *// => (.+)$");

    private final Snippet first;
    private final String type;
    private final String source;

    private Program(Snippet first, String type, String source) {
        super(URI.create("page:/" + first.page() + "/" + type + ".java"), Kind.SOURCE);
        this.first = first;
        this.type = type;
        this.source = source;
    }

    static Seq<Program> on(Page page) {
        var files =
                page.snippets("java").partition(snippet -> publicType(snippet).isDefined());
        Seq<Program> whole = files._1.map(file ->
                new Program(file, publicType(file).get(), "\n".repeat(file.line() - 1) + file.code()));
        return files._2.isEmpty() ? whole : whole.append(joined(files._2));
    }

    static Option<String> publicType(Snippet snippet) {
        return Checkout.firstGroups(PUBLIC_TYPE, snippet.code()).headOption();
    }

    private static Program joined(Seq<Snippet> fragments) {
        var source = new StringBuilder(fragments
                .flatMap(fragment -> Checkout.firstGroups(IMPORT, fragment.code()))
                .mkString());
        source.append("public class Fragments {").append("public static void main(String[] args) throws Exception {");
        for (Snippet fragment : fragments) {
            int written = (int) source.chars().filter(c -> c == '\n').count();
            source.append("\n".repeat(fragment.line() - 1 - written))
                    .append(CLAIM.matcher(fragment.code().replaceAll(IMPORT, ""))
                            .replaceAll(claim -> Matcher.quoteReplacement(assertion(claim.group(1), claim.group(2)))));
        }
        Snippet first = fragments.head();
        Option<String> output =
                Option.some(fragments.flatMap(Snippet::output).mkString()).filter(text -> !text.isEmpty());
        return new Program(
                new Snippet(first.page(), first.line(), first.language(), first.file(), first.code(), output),
                "Fragments",
                source.append("}}").toString());
    }

    private static String assertion(String expression, String text) {
        return "org.assertj.core.api.Assertions.assertThat(\"\" + (" + expression + ")).isEqualTo(\""
                + text.strip().replace("\\", "\\\\").replace("\"", "\\\"") + "\");";
    }

    /** Each page has its own package, so that its programs may use each other and no other page's. */
    private String packageName() {
        return first.page().replaceAll("\\W", "_");
    }

    String className() {
        return packageName() + "." + type;
    }

    String page() {
        return first.page();
    }

    boolean isRunnable() {
        return source.contains("static void main(");
    }

    Option<String> output() {
        return first.output();
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return "package " + packageName() + ";" + source;
    }

    @Override
    public String toString() {
        return first + " " + type;
    }
}
