package io.github.hasard.cli.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.serve.Refused;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.Refusal;
import io.github.hasard.scene.Lettering;
import io.github.hasard.scene.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The HTTP of a table: who is let in, the client's files, and {@link Requests} as JSON under {@code /api/}. */
final class Server implements AutoCloseable {
    private static final Pattern FILE = Pattern.compile("/([a-z]+\\.(js|css|svg))");
    private static final String API = "/api/";

    private final HttpServer http;
    private final Addresses addresses;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Console console;

    /** Takes the port at once, so that nothing is begun if it cannot be had. */
    Server(String host, int port, Seq<String> otherNames, Console console) {
        this.console = console;
        // The JDK's server has no other way to be set. Without the first, each reply would wait 40 ms.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.setProperty("sun.net.httpserver.maxReqTime", "30");
        System.setProperty("jdk.httpserver.maxConnections", "256");
        try {
            InetAddress address = InetAddress.getByName(host);
            addresses = Addresses.of(host, address, otherNames);
            http = HttpServer.create(new InetSocketAddress(address, port), 0);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Port " + port + " of " + Names.quote(host) + " cannot be used: " + e.getMessage()
                            + ". Give another --port or --host.",
                    e);
        }
    }

    String address() {
        return "http://" + addresses.usual() + ":" + http.getAddress().getPort() + "/";
    }

    void start(Requests requests) {
        http.createContext("/", exchange -> {
            try (exchange) {
                answer(exchange, requests);
            }
        });
        http.setExecutor(threads);
        http.start();
    }

    @Override
    public void close() {
        http.stop(0);
        threads.shutdown();
    }

    private void answer(HttpExchange exchange, Requests requests) throws IOException {
        try {
            Headers headers = exchange.getRequestHeaders();
            addresses.admit(Option.of(headers.getFirst("Host")), Option.of(headers.getFirst("Origin")));
            String path = Objects.requireNonNullElse(exchange.getRequestURI().getPath(), "");
            String method = path.startsWith(API) ? "POST" : "GET";
            if (!exchange.getRequestMethod().equals(method)) {
                exchange.getResponseHeaders().set("Allow", method);
                throw new Refused("wrong-method", "This address takes only " + method + ".");
            } else if (path.startsWith(API)) {
                String key = Option.of(headers.getFirst("Authorization")).getOrElse("");
                Requests.Handler handler =
                        requests.handler(path.substring(API.length()), key.replaceFirst("^Bearer ", ""));
                Json reply = handler.answer().apply(body(exchange, handler.mostBytes()));
                send(exchange, 200, "application/json", reply.toString());
            } else {
                file(exchange, path);
            }
        } catch (Refused refused) {
            refuse(exchange, refused.refusal());
        } catch (IllegalArgumentException bad) {
            refuse(exchange, new Refusal("bad-request", String.valueOf(bad.getMessage())));
        } catch (RuntimeException fault) {
            console.warn("A request failed: " + fault);
            refuse(exchange, new Refusal("fault", "The program failed to do that. Its terminal says why."));
        }
    }

    private static Json body(HttpExchange exchange, int most) throws IOException {
        InputStream in = exchange.getRequestBody();
        byte[] bytes = in.readNBytes(most + 1);
        if (bytes.length > most) {
            // A sender that is cut off never sees the reply. The server's own clock ends an endless body.
            in.transferTo(OutputStream.nullOutputStream());
            throw new Refused("too-large", "The request is larger than the limit of " + most / 1024 + " kB.");
        }
        return Json.read(bytes, "request");
    }

    private static void file(HttpExchange exchange, String path) throws IOException {
        Matcher file = FILE.matcher(path);
        if (path.equals("/") || path.equals("/play")) {
            String page = resource(path.equals("/") ? "lobby.html" : "play.html");
            send(exchange, 200, "text/html", page.replace("<!-- symbols -->", Picture.symbols()));
        } else if (path.equals("/picture.css")) {
            send(exchange, 200, "text/css", Picture.styles());
        } else if (file.matches()) {
            String type = switch (file.group(2)) {
                case "js" -> "text/javascript";
                case "css" -> "text/css";
                default -> "image/svg+xml";
            };
            send(exchange, 200, type, resource(file.group(1)));
        } else {
            throw notFound();
        }
    }

    private static String resource(String name) throws IOException {
        try (InputStream in = Server.class.getResourceAsStream(name)) {
            if (in == null) {
                throw notFound();
            }
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    private static Refused notFound() {
        return new Refused("not-found", "There is no such page.");
    }

    private static void refuse(HttpExchange exchange, Refusal refusal) throws IOException {
        int status = switch (refusal.code()) {
            case "bad-request" -> 400;
            case "forbidden" -> 403;
            case "not-found" -> 404;
            case "wrong-method" -> 405;
            case "too-large" -> 413;
            case "fault" -> 500;
            default -> 409;
        };
        String message =
                Array.ofAll(refusal.message().lines()).map(Lettering::visible).mkString("\n");
        Json error = Json.object().with("code", refusal.code()).with("message", message);
        send(
                exchange,
                status,
                "application/json",
                Json.object().with("error", error).toString());
    }

    private static void send(HttpExchange exchange, int status, String type, String text) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type + "; charset=utf-8");
        headers.set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Cache-Control", "no-store");
        byte[] bytes = exchange.getRequestMethod().equals("HEAD") ? new byte[0] : text.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
        exchange.getResponseBody().write(bytes);
    }
}
