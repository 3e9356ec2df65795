package io.github.hasard.edward;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Try;
import java.nio.file.Files;
import java.nio.file.Path;

/** The module's own classes. */
public final class Sources {
    private Sources() {}

    /** Every record, enum and class of the main code that is of a type. */
    public static Seq<Class<?>> of(Class<?> type) {
        return Try.of(() -> {
                    Path root = Path.of(EdwardI.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI());
                    try (var files = Files.walk(root.resolve("io"))) {
                        return List.ofAll(files)
                                .map(file -> List.ofAll(root.relativize(file)).mkString("."));
                    }
                })
                .get()
                .filter(name -> name.endsWith(".class"))
                .<Class<?>>map(name ->
                        Try.of(() -> Class.forName(name.replace(".class", ""))).get())
                .filter(each -> type.isAssignableFrom(each) && !each.isInterface());
    }
}
