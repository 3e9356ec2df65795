package io.github.hasard.docs;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.MatchResult;

/** The README, or a page of the manual. */
record Page(Path path, String text) {
    private static final String FENCE = "(?ms)^( *)```(\\w*) *(\\S*)[^\n]*\n(.*?)^ *```$";

    /** The README comes first. */
    static Seq<Page> all() {
        return List.of(Checkout.ROOT.resolve("docs").toFile().listFiles((folder, name) -> name.endsWith(".md")))
                .map(File::toPath)
                .sorted()
                .prepend(Checkout.ROOT.resolve("README.md"))
                .map(Page::at);
    }

    static Page at(Path path) {
        return new Page(path, Checkout.read(path));
    }

    static Seq<Snippet> snippetsOfAll(String language) {
        return all().flatMap(page -> page.snippets(language));
    }

    Seq<Snippet> snippets(String language) {
        return snippets().filter(snippet -> snippet.language().equals(language));
    }

    Seq<Snippet> snippets() {
        Seq<MatchResult> blocks = Checkout.matches(FENCE, text);
        return blocks.map(block -> new Snippet(
                toString(),
                lineAt(block.start(4)),
                block.group(2),
                Option.some(block.group(3)).filter(name -> !name.isEmpty()),
                code(block),
                blocks.find(next -> next.start() > block.start())
                        .filter(next -> next.group(2).equals("text")
                                && text.substring(block.end(), next.start()).isBlank())
                        .map(Page::code)));
    }

    /** What stands between backticks in the prose. */
    Seq<String> inlineCode() {
        return Checkout.firstGroups("`([^`]+)`", prose()).map(code -> code.replace('\n', ' '));
    }

    /** Where its links lead, each as a path, an {@code #anchor} or both. Those to the web are left out. */
    Seq<String> links() {
        return Checkout.firstGroups("]\\((?!https?:)([^)]+)", prose());
    }

    /** Those of its headings. As on GitHub, a repeated one gets a number. */
    Seq<String> anchors() {
        Seq<String> plain = Checkout.firstGroups("(?m)^#{1,6} +(.+)$", prose()).map(Page::anchor);
        return plain.zipWithIndex((anchor, i) -> {
            int earlier = plain.take(i).count(anchor::equals);
            return earlier == 0 ? anchor : anchor + "-" + earlier;
        });
    }

    /** GitHub's anchor for a heading: its text in lower case, with hyphens for spaces and no other punctuation. */
    static String anchor(String heading) {
        return heading.replaceAll("\\[([^]]*)]\\([^)]*\\)", "$1")
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{Nd} _-]", "")
                .replace(' ', '-');
    }

    private String prose() {
        return text.replaceAll(FENCE, "");
    }

    private int lineAt(int offset) {
        return 1 + (int) text.chars().limit(offset).filter(c -> c == '\n').count();
    }

    private static String code(MatchResult block) {
        return block.group(4).indent(-block.group(1).length());
    }

    @Override
    public String toString() {
        return path.getFileName().toString();
    }
}
