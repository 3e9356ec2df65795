package io.github.hasard.cli.bots;

import io.github.hasard.bot.ForfeitException;
import io.github.hasard.cli.io.Console;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.AtomicLong;

/** What a bot prints for people. It goes to standard error, a line at a time under the bot's name, and within limits. */
final class Chatter {
    /** In bytes, between one of a player's moves and the next. */
    private static final int FLOOD = 1 << 20;

    private static final int MOST_LINES = 1000;
    private static final int LONGEST_LINE = 500;

    private final String name;
    private final Console console;
    private final AtomicLong lines = new AtomicLong();

    Chatter(String name, Console console) {
        this.name = name;
        this.console = console;
    }

    Voice newVoice() {
        return new Voice();
    }

    /** What one player prints. Once it has flooded, every write throws its forfeit. */
    final class Voice extends OutputStream {
        private final ByteArrayOutputStream line = new ByteArrayOutputStream();
        private long sinceMove;
        private String lastLine = "";

        @Override
        public synchronized void write(int next) {
            sinceMove++;
            requireNoFlood();
            if (next == '\n') {
                endLine();
            } else if (next != '\r' && line.size() < LONGEST_LINE) {
                line.write(next);
            }
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            for (int i = from; i < from + length; i++) {
                write(bytes[i]);
            }
        }

        @Override
        public synchronized void close() {
            endLine();
        }

        synchronized void requireNoFlood() {
            if (sinceMove > FLOOD) {
                throw new ForfeitException("it flooded its output, printing more than 1 MB in one move.");
            }
        }

        synchronized void moved() {
            requireNoFlood();
            sinceMove = 0;
        }

        synchronized String lastLine() {
            return lastLine;
        }

        /** Something that the command has to say of this bot, which no limit hides. */
        void warn(String remark) {
            console.lastWords(name + " " + remark);
        }

        private void endLine() {
            String text = line.toString(StandardCharsets.UTF_8).stripTrailing();
            line.reset();
            if (!text.isEmpty()) {
                lastLine = text.strip();
                long number = lines.incrementAndGet();
                if (number <= MOST_LINES) {
                    console.lastWords("[" + name + "] " + text);
                } else if (number == MOST_LINES + 1) {
                    warn("has printed " + MOST_LINES + " lines, and no more are shown. Write a longer log to a file.");
                }
            }
        }
    }
}
