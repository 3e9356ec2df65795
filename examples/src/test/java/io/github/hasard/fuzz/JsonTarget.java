package io.github.hasard.fuzz;

import io.github.hasard.data.DataException;
import io.github.hasard.data.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Raw bytes as a file: the encodings and the syntax that every reader shares. */
final class JsonTarget implements Target {
    private final Path file;

    JsonTarget() {
        try {
            file = Files.createTempFile("hasard-fuzz", ".json");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        file.toFile().deleteOnExit();
    }

    @Override
    public void feed(Input input) {
        Json json;
        try {
            json = Json.read(Files.write(file, input.bytes(Integer.MAX_VALUE)));
        } catch (DataException refused) {
            return;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Fuzz.require(Json.parse(json.pretty(), "printed").equals(json), "It prints as another value", json);
    }
}
