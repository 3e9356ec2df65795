package io.github.hasard.cli.bots;

import io.vavr.collection.Array;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * A {@code java:} bot's source, which is compiled in memory with whatever it uses of the sources beside it. Each has a class
 * loader of its own, and may have any name, so a bot can meet a copy of itself.
 */
final class JavaFile extends SimpleJavaFileObject {
    private final Path file;
    private final String text;

    private JavaFile(Path file) throws IOException {
        super(file.toUri(), Kind.SOURCE);
        this.file = file;
        this.text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    /** The class of the bot in a file. */
    static Class<?> compile(Path file) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + ": There is no such file.");
        } else if (javac == null) {
            throw new IllegalArgumentException("This Java has no compiler for " + file
                    + ". Use a JDK, or compile it yourself and name it with class:.");
        }
        Seq<String> flags = List.of("-proc:none", "-g", "-nowarn", "-Xmaxerrs", "20")
                .appendAll(List.of("-cp", classPath()))
                .appendAll(List.of(
                        "-sourcepath", file.toAbsolutePath().resolveSibling(".").toString()));
        var complaints = new StringWriter();
        try (var classes = new Classes(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8))) {
            if (!javac.getTask(complaints, classes, null, flags, null, List.of(new JavaFile(file)))
                    .call()) {
                throw new IllegalArgumentException(file + " does not compile.\n"
                        + complaints.toString().replace("\r", "").stripTrailing());
            }
            return botAmong(classes.load(), file);
        } catch (IOException e) {
            throw new IllegalArgumentException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    @Override
    public String getName() {
        return file.toString();
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE;
    }

    /** The file's only bot, or else its public one. */
    private static Class<?> botAmong(Seq<Class<?>> declared, Path file) {
        Seq<Class<?>> bots = declared.filter(type -> BotClass.isBot(type) && !type.isAnonymousClass());
        Seq<Class<?>> chosen = bots.size() == 1
                ? bots
                : bots.filter(type -> !type.isMemberClass() && Modifier.isPublic(type.getModifiers()));
        if (chosen.size() != 1) {
            throw new IllegalArgumentException(
                    bots.isEmpty()
                            ? file + " has no class that implements Player or Bot."
                            : file + " has several bots: "
                                    + bots.map(Class::getName).sorted().mkString(", ")
                                    + ". Make one of them its public class.");
        }
        return chosen.head();
    }

    /** The command's own, and that of {@code --classpath}. */
    private static String classPath() {
        Seq<String> added = Thread.currentThread().getContextClassLoader() instanceof URLClassLoader loader
                ? Array.of(loader.getURLs())
                        .map(url -> Path.of(URI.create(url.toString())).toString())
                : List.empty();
        return added.prepend(System.getProperty("java.class.path")).mkString(File.pathSeparator);
    }

    /** Keeps what the compiler writes. */
    private static final class Classes extends ForwardingJavaFileManager<JavaFileManager> {
        private final Map<String, ByteArrayOutputStream> written = new HashMap<>();
        private final java.util.List<String> ofTheFile = new ArrayList<>();

        Classes(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name, Kind kind, FileObject source) {
            var bytes = new ByteArrayOutputStream();
            written.put(name, bytes);
            if (source instanceof JavaFile) {
                ofTheFile.add(name);
            }
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return bytes;
                }
            };
        }

        /** The classes of the file itself, which hide any of the same names on the class path. */
        Seq<Class<?>> load() {
            var loader = new ClassLoader(Thread.currentThread().getContextClassLoader()) {
                @Override
                protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                    return written.containsKey(name) ? own(name) : super.loadClass(name, resolve);
                }

                synchronized Class<?> own(String name) {
                    Class<?> loaded = findLoadedClass(name);
                    byte[] code = Objects.requireNonNull(written.get(name)).toByteArray();
                    return loaded == null ? defineClass(name, code, 0, code.length) : loaded;
                }
            };
            return Array.ofAll(ofTheFile).map(loader::own);
        }
    }
}
