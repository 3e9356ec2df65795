package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Another JVM, with the tests' class path and the 256 MB heap within which the limits are promised. */
public record Jvm(String home, String classPath, Seq<String> flags) {
    public static Jvm usual() {
        return new Jvm(
                System.getProperty("java.home"),
                System.getProperty("surefire.test.class.path", System.getProperty("java.class.path")),
                List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    }

    public Jvm at(String otherHome) {
        return new Jvm(otherHome, classPath, flags);
    }

    public Jvm with(String... more) {
        return new Jvm(home, classPath, flags.appendAll(List.of(more)));
    }

    /** With a folder whose resources hide those of the same names. */
    public Jvm lookingFirstIn(Path folder) {
        return new Jvm(home, folder + File.pathSeparator + classPath, flags);
    }

    public ProcessBuilder command(Class<?> program, String... args) {
        return new ProcessBuilder(flags.prepend(Path.of(home, "bin", "java").toString())
                .appendAll(List.of("-cp", classPath, program.getName()))
                .appendAll(List.of(args))
                .toJavaList());
    }

    /** What a program prints on both streams, once it is known to have succeeded. */
    public String print(Class<?> program, String... args) throws IOException, InterruptedException {
        Process process = command(program, args).redirectErrorStream(true).start();
        process.getOutputStream().close();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        return printed;
    }
}
