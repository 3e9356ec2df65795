package io.github.hasard.docs;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** What the build files say, for checking the manual against them. */
final class Checkout {
    static final Path ROOT = Path.of("..");

    private Checkout() {}

    /** The modules that hold code. */
    static Seq<String> modules() {
        return inPom(".", "module").remove("core/bom");
    }

    static Seq<String> libraries() {
        return modules().remove("examples");
    }

    /** The text of each element of a name in a module's POM; the parent's folder is ".". */
    static Seq<String> inPom(String module, String element) {
        return firstGroups(
                "<" + element + ">(.+?)</" + element + ">",
                read(ROOT.resolve(module).resolve("pom.xml")));
    }

    static Seq<String> exportedPackages(String library) {
        return firstGroups("exports ([\\w.]+);", read(ROOT.resolve(library).resolve("src/main/java/module-info.java")));
    }

    static String read(Path file) {
        try {
            return Files.readString(file).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Seq<MatchResult> matches(String regex, String text) {
        return List.ofAll(Pattern.compile(regex).matcher(text).results());
    }

    static Seq<String> firstGroups(String regex, String text) {
        return matches(regex, text).map(match -> match.group(1));
    }
}
