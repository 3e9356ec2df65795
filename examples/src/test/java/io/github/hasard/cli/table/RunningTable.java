package io.github.hasard.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.Hasard;
import io.github.hasard.cli.io.Console;
import io.github.hasard.data.Json;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** {@code hasard table} on a thread of this JVM and a free port of loopback, and requests to it. */
public final class RunningTable implements AutoCloseable {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final Thread thread;

    record Reply(int status, String head, String body) {
        @CanIgnoreReturnValue
        Json ok() {
            assertThat(status).as(body).isEqualTo(200);
            return Json.parse(body, "reply");
        }

        /** The status, the code and the message of an error. */
        String refusal() {
            Json json = Json.parse(body, "reply");
            return status + " " + text(json, "error", "code") + ": " + text(json, "error", "message");
        }
    }

    private RunningTable(Path saves, String... args) {
        String[] all = List.of("table", "--port", "0", "--saves", saves.toString())
                .appendAll(List.of(args))
                .toJavaArray(String[]::new);
        thread = new Thread(() -> {
            int unused = Hasard.run(new Console(InputStream.nullInputStream(), out, err, false), all);
        });
    }

    public static RunningTable start(Path saves, String... args) {
        var table = new RunningTable(saves, args);
        table.thread.start();
        while (table.thread.isAlive() && !table.warned().contains("Ctrl-C")) {
            LockSupport.parkNanos(Duration.ofMillis(2).toNanos());
        }
        assertThat(table.printed()).as(table.warned()).startsWith("http://");
        return table;
    }

    /** The value at the end of some keys. */
    static Json at(Json json, String... keys) {
        return List.of(keys).foldLeft(json, (inner, key) -> inner.get(key).get());
    }

    static String text(Json json, String... keys) {
        return at(json, keys).text().get();
    }

    public String printed() {
        return out.toString(UTF_8);
    }

    String warned() {
        return err.toString(UTF_8);
    }

    URI address() {
        return URI.create(printed().lines().findFirst().orElseThrow());
    }

    String hostKey() {
        return address().getFragment().replaceFirst("/.*", "");
    }

    Reply call(String key, String op, Object body) {
        return send(
                "POST /api/" + op,
                body.toString(),
                "Host: " + address().getAuthority(),
                "Authorization: Bearer " + key);
    }

    Reply host(String op, Object body) {
        return call(hostKey(), op, body);
    }

    /** A request of one's own making, as the JDK's client will not set {@code Host}. */
    Reply send(String line, String body, String... headers) {
        byte[] bytes = body.getBytes(UTF_8);
        String head = List.of(headers)
                .prepend(line + " HTTP/1.1")
                .append("Connection: close")
                .append("Content-Length: " + bytes.length)
                .mkString("", "\r\n", "\r\n\r\n");
        try (var socket = new Socket(address().getHost(), address().getPort())) {
            socket.getOutputStream().write(head.getBytes(UTF_8));
            socket.getOutputStream().write(bytes);
            String[] reply = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Reply(Integer.parseInt(reply[0].substring(9, 12)), reply[0], reply[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        thread.interrupt();
        assertThat(Try.run(thread::join).isSuccess()).isTrue();
    }
}
