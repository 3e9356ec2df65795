package io.github.hasard.cli;

import io.vavr.control.Option;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;

/** Standard input, output and error, in UTF-8. Control characters in what is printed are shown, never obeyed. */
public final class Console {
    /** In characters: room for the largest record. */
    static final int LONGEST_LINE = 8 << 20;

    private static final String ESCAPE = "\u001b[";

    private final Reader in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final boolean terminal;

    /** Colour and progress bars appear only if {@code terminal}. */
    public Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
        this.terminal = terminal;
    }

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test for a terminal.
    static Console system() {
        return new Console(
                System.in, System.out, System.err, System.console() != null && !"dumb".equals(System.getenv("TERM")));
    }

    public boolean isTerminal() {
        return terminal;
    }

    /** A result, of one line or more. */
    public void say(Object text) {
        out.print(harmless(text) + "\n");
    }

    /** A result in bold, on a terminal. */
    public void heading(Object text) {
        out.print(
                terminal && System.getenv("NO_COLOR") == null
                        ? ESCAPE + "1m" + harmless(text) + ESCAPE + "0m\n"
                        : harmless(text) + "\n");
    }

    /** An error or a remark, on standard error. */
    public void warn(Object text) {
        out.flush();
        err.print(harmless(text) + "\n");
        err.flush();
    }

    /** Redraws a progress line on a terminal; an empty one clears it. */
    void progress(String text) {
        if (terminal) {
            err.print("\r" + harmless(text) + ESCAPE + "K");
            err.flush();
        }
    }

    void clearScreen() {
        out.print(terminal ? ESCAPE + "H" + ESCAPE + "2J" + ESCAPE + "3J" : "");
    }

    /**
     * Shows a prompt and reads a line; none at the end of input.
     *
     * @throws IllegalArgumentException if the line is too long, once it has been skipped
     */
    Option<String> ask(String prompt) {
        out.print(harmless(prompt));
        out.flush();
        var line = new StringBuilder();
        try {
            int c = in.read();
            if (c < 0) {
                return Option.none();
            }
            for (; c >= 0 && c != '\n'; c = in.read()) {
                if (line.length() <= LONGEST_LINE) {
                    line.append((char) c);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (line.length() > LONGEST_LINE) {
            throw new IllegalArgumentException("The line is longer than the limit of " + LONGEST_LINE + " characters.");
        }
        return Option.some(line.toString().strip());
    }

    PrintWriter rawOut() {
        return out;
    }

    void flush() {
        out.flush();
    }

    private static String harmless(Object text) {
        var shown = new StringBuilder();
        text.toString().codePoints().forEach(c -> {
            boolean turnsText = (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069);
            if (turnsText || (Character.isISOControl(c) && c != '\n' && c != '\t')) {
                shown.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                shown.appendCodePoint(c);
            }
        });
        return shown.toString();
    }
}
