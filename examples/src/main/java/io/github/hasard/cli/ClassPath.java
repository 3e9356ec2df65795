package io.github.hasard.cli;

import io.github.hasard.data.Names;
import io.vavr.collection.Array;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ServiceConfigurationError;
import java.util.function.IntSupplier;

/** The {@code --classpath} flag: jars and folders of a user's own games, rules and bots. */
final class ClassPath {
    private ClassPath() {}

    /** Runs a command with them in sight of the thread's context class loader. */
    static int with(String entries, IntSupplier command) {
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        URL[] urls = Array.of(entries.split(File.pathSeparator, -1))
                .reject(String::isEmpty)
                .map(ClassPath::url)
                .toJavaArray(URL[]::new);
        try (var loader = new URLClassLoader(urls, usual)) {
            Thread.currentThread().setContextClassLoader(loader);
            return command.getAsInt();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException("Something on --classpath cannot be loaded: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }

    private static URL url(String entry) {
        if (!Files.exists(Path.of(entry))) {
            throw new IllegalArgumentException(
                    "--classpath names " + Names.quote(entry) + ", but there is no such jar or folder.");
        }
        try {
            return Path.of(entry).toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
