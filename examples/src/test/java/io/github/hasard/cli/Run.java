package io.github.hasard.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.hasard.cli.io.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** One run of the command, and what it printed. */
public record Run(int code, String out, String err) {
    public static Run of(String... args) {
        return withInput("", args);
    }

    public static Run withInput(String input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int code = Hasard.run(
                new Console(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err, false), args);
        return new Run(code, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** Standard output, once the run is known to have succeeded. */
    public String ok() {
        assertThat(code).as(err).isZero();
        return out;
    }

    /** Standard error, once the run is known to have refused its input cleanly. */
    public String refused() {
        assertThat(code).as(out).isEqualTo(2);
        assertThat(err).doesNotContain("Exception", "\tat ");
        return err;
    }
}
