package io.github.hasard.cli.io;

import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import io.vavr.control.Try;
import java.util.function.UnaryOperator;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;

/** Reads lines from the system's terminal, with editing, history and completion. */
final class LineEditor {
    private final LineReader reader;
    private UnaryOperator<Seq<String>> nextWords = before -> List.empty();

    LineEditor() {
        reader = LineReaderBuilder.builder()
                // An apostrophe or a backslash is part of a name, and "!" calls up no history.
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.INSERT_TAB, false)
                .completer((in, line, found) -> nextWords
                        .apply(List.ofAll(line.words()).take(line.wordIndex()))
                        .forEach(word -> found.add(new Candidate(word))))
                .build();
    }

    /** None after Ctrl-D or Ctrl-C. */
    Option<String> read(String prompt, UnaryOperator<Seq<String>> completions) {
        nextWords = completions;
        try {
            return Option.some(reader.readLine(prompt.replace("%", "%%")).strip());
        } catch (EndOfFileException | UserInterruptException stopped) {
            return Option.none();
        }
    }

    void forgetHistory() {
        Try.run(reader.getHistory()::purge).get();
    }
}
