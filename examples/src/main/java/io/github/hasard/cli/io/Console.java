package io.github.hasard.cli.io;

import io.vavr.Lazy;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.function.UnaryOperator;

/** Standard input, output and error, in UTF-8. Control characters in what is printed are shown, never obeyed. */
public final class Console {
    /** In characters: room for the largest record. */
    public static final int LONGEST_LINE = 8 << 20;

    /** Standard output cannot be written, so there is no point in going on. */
    public static final class OutputLost extends UncheckedIOException {
        private static final long serialVersionUID = 1;

        OutputLost(IOException cause) {
            super("The output cannot be written: " + cause.getMessage() + ".", cause);
        }
    }

    private static final String ESCAPE = "\u001b[";

    private final Reader in;
    private final Writer out;
    private final PrintWriter err;
    private final boolean terminal;
    private final Option<Lazy<LineEditor>> editor;
    private int progressWidth;

    /** Colour and progress bars appear only if {@code terminal}. */
    public Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this(in, out, err, terminal, Option.none());
    }

    private Console(
            InputStream in, OutputStream out, OutputStream err, boolean terminal, Option<Lazy<LineEditor>> editor) {
        this.editor = editor;
        this.in = new BufferedReader(new InputStreamReader(in, StandardCharsets.UTF_8));
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
        this.terminal = terminal;
    }

    /** Standard output is opened afresh, as {@code System.out} hides its failures. */
    public static Console system() {
        boolean terminal = atTerminal();
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                System.err,
                terminal,
                Option.some(Lazy.of(LineEditor::new)).filter(lazy -> terminal));
    }

    /** From Java 22 there may be a console with no terminal behind it, and a new method to ask. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean atTerminal() {
        try {
            return System.console() != null
                    && !"dumb".equals(System.getenv("TERM"))
                    && (Runtime.version().feature() < 22
                            || (boolean) java.io.Console.class
                                    .getMethod("isTerminal")
                                    .invoke(System.console()));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Java 22 has Console.isTerminal.", e);
        }
    }

    public boolean isTerminal() {
        return terminal;
    }

    /** A result, of one line or more. */
    public void say(Object text) {
        print(harmless(text) + "\n");
    }

    /** A result in bold, on a terminal. */
    public void heading(Object text) {
        print(
                terminal && System.getenv("NO_COLOR") == null
                        ? ESCAPE + "1m" + harmless(text) + ESCAPE + "0m\n"
                        : harmless(text) + "\n");
    }

    /** An error or a remark, on standard error. */
    public void warn(Object text) {
        flush();
        lastWords(text);
    }

    /** A message on standard error that does not wait for standard output. */
    public void lastWords(Object text) {
        err.print(harmless(text) + "\n");
        err.flush();
    }

    /** Redraws a progress line on a terminal; an empty one clears it. */
    public void progress(String text) {
        if (terminal) {
            // No escape code: standard error may be a file even when standard output is a terminal.
            err.print("\r" + " ".repeat(progressWidth) + "\r" + harmless(text));
            progressWidth = text.length();
            err.flush();
        }
    }

    /** Leaves nothing for the next person to scroll back to, or to call up from the history. */
    public void clearScreen() {
        editor.filter(Lazy::isEvaluated).forEach(used -> used.get().forgetHistory());
        print(terminal ? ESCAPE + "H" + ESCAPE + "2J" + ESCAPE + "3J" : "");
    }

    /**
     * Shows a prompt and reads a line; none at the end of input.
     *
     * @throws IllegalArgumentException if the line is too long, once it has been skipped
     */
    public Option<String> ask(String prompt) {
        return ask(prompt, before -> List.empty());
    }

    /** As {@link #ask(String)}. On a terminal, Tab offers what {@code nextWords} gives for the words typed so far. */
    public Option<String> ask(String prompt, UnaryOperator<Seq<String>> nextWords) {
        if (editor.isDefined()) {
            flush();
            return editor.get()
                    .get()
                    .read(harmless(prompt), before -> nextWords.apply(before).map(Console::harmless));
        }
        print(harmless(prompt));
        flush();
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

    public void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new OutputLost(e);
        }
    }

    /** Text that is already safe, such as the command's own help. */
    public void print(String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new OutputLost(e);
        }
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
