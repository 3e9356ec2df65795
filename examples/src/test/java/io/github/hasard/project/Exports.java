package io.github.hasard.project;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** What the modules export, from their descriptors' sources. */
final class Exports {
    static final Seq<String> PACKAGES = List.of("core", "joan-of-arc", "edward-i", "un-pour-tous")
            .map(module -> Path.of("..", module, "src/main/java/module-info.java"))
            .map(file -> Try.of(() -> Files.readString(file)).get())
            .flatMap(text -> Pattern.compile("exports ([\\w.]+);")
                    .matcher(text)
                    .results()
                    .toList())
            .map(match -> match.group(1));

    private Exports() {}
}
