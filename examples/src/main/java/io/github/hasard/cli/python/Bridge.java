package io.github.hasard.cli.python;

import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.serve.Requests;
import io.github.hasard.data.Json;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.ServiceConfigurationError;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/**
 * The process that Python starts. It reads lines of {@code serve REQUEST} or {@code call REQUEST}, and answers each in
 * turn with a line of JSON. It ends when its input does, even in the middle of a request, so it cannot outlive
 * Python.
 */
public final class Bridge {
    private final Requests requests = Requests.unlimited(Console.system());
    private final Calls calls = new Calls(requests);

    private Bridge() {}

    public static void main(String[] args) throws IOException {
        OutputStream replies = new FileOutputStream(FileDescriptor.out);
        // Whatever a user's game prints must not be taken for a reply.
        System.setOut(System.err);
        var bridge = new Bridge();
        Executor worker = Executors.newSingleThreadExecutor();
        try (var lines = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))) {
            lines.lines().forEach(line -> worker.execute(() -> bridge.reply(line, replies)));
        } finally {
            System.exit(0);
        }
    }

    /** A fault in a game is reported like any other error, and the other matches go on. */
    private Json answer(String line) {
        String[] words = line.split(" ", 2);
        try {
            return words[0].equals("serve") ? requests.answer(words[1]) : calls.answer(words[1]);
        } catch (RuntimeException | StackOverflowError | LinkageError | ServiceConfigurationError fault) {
            var trace = new StringWriter();
            fault.printStackTrace(new PrintWriter(trace));
            return Calls.error("fault", trace.toString());
        }
    }

    /** Python is waiting, so whatever leaves it with no reply ends the process. */
    private void reply(String line, OutputStream replies) {
        try {
            replies.write((answer(line) + "\n").getBytes(StandardCharsets.UTF_8));
        } catch (IOException | RuntimeException | Error fatal) {
            System.err.println(fatal);
            System.exit(1);
        }
    }
}
