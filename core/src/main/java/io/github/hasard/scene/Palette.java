package io.github.hasard.scene;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** The bundled style sheet and symbols, read when a picture first needs them. */
final class Palette {
    static final String STYLES = read("styles.css");
    static final String SYMBOLS = read("symbols.svg");

    private Palette() {}

    /** With the same line ends on every machine. */
    private static String read(String name) {
        try (InputStream in = Objects.requireNonNull(Palette.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
