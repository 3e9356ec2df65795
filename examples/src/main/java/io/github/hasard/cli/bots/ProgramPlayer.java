package io.github.hasard.cli.bots;

import io.github.hasard.bot.ForfeitException;
import io.github.hasard.cli.setup.Layouts;
import io.github.hasard.data.Json;
import io.github.hasard.features.Features;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Player;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import io.github.hasard.host.Protocol;
import io.vavr.control.Option;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A {@code cmd:} bot: a process for one seat of one game, which answers each status with a move's text. It may wait on
 * the process for ever, so it belongs on a clock, which frees it by closing it.
 */
final class ProgramPlayer<V extends View> implements Player<V>, AutoCloseable {
    /** In bytes. */
    private static final int LONGEST_ANSWER = 1 << 16;

    /** How long it has to end by itself, once the game is over or its output has closed. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private final String command;
    private final Protocol<?, V> protocol;
    private final Option<Features> features;
    private final Chatter.Voice voice;
    private final Thread listener = new Thread(this::listen, "hasard-bot-errors");
    private @Nullable Program program;
    private boolean closed;
    private boolean answered;

    private ProgramPlayer(String command, Protocol<?, V> protocol, Option<Features> features, Chatter.Voice voice) {
        this.features = features;
        this.command = command;
        this.protocol = protocol;
        this.voice = voice;
    }

    static KnownBots.Source source(String command, Chatter chatter, boolean withFeatures) {
        var layouts = new Layouts();
        return new KnownBots.Source() {
            @Override
            public <V extends View> Supplier<Player<V>> playersOf(Game<?, V> game) {
                Protocol<?, V> protocol = Protocol.of(game);
                Option<Features> features = Option.when(withFeatures, () -> layouts.of(game));
                return () -> new ProgramPlayer<>(command, protocol, features, chatter.newVoice());
            }
        };
    }

    @Override
    public synchronized void start(Game<?, V> game, Seat seat) {
        if (!closed) {
            try {
                program = Program.start(command);
            } catch (IOException e) {
                throw forfeit("it could not be started: " + e.getMessage() + ".");
            }
            listener.setDaemon(true);
            listener.start();
        }
    }

    @Override
    public Move choose(Situation<V> now) {
        InputStream answers = program().process().getInputStream();
        String answer;
        try {
            if (answered && answers.available() > 0) {
                throw forfeit("it wrote more than one line for a move. Print remarks to standard error.");
            }
            send(status(now));
            answer = line(answers);
        } catch (IOException e) {
            throw death();
        }
        answered = true;
        voice.moved();
        try {
            return now.move(answer);
        } catch (IllegalArgumentException e) {
            throw forfeit("its answer " + e.getMessage());
        }
    }

    @Override
    public void end(Result result) {
        var unused = program().endsWithin(GRACE, () -> {
            send(protocol.status(result));
            closeInput();
        });
    }

    @Override
    public void close() {
        Program running;
        synchronized (this) {
            closed = true;
            running = program;
        }
        if (running != null) {
            running.kill();
            hearItOut();
        }
    }

    /** Only the first status has the layout, which never changes. */
    private Json status(Situation<V> now) {
        Json status = protocol.status(now);
        return features.map(numbers ->
                        (answered ? status : status.with("layout", numbers)).with("features", numbers.observe(now)))
                .getOrElse(status);
    }

    private synchronized Program program() {
        return Objects.requireNonNull(program);
    }

    /** A program that has stopped reading is judged by what it answers. */
    private void send(Json status) {
        OutputStream input = program().process().getOutputStream();
        try {
            input.write((status + "\n").getBytes(StandardCharsets.UTF_8));
            input.flush();
        } catch (IOException e) {
            closeInput();
        }
    }

    private void closeInput() {
        try {
            program().process().getOutputStream().close();
        } catch (IOException e) {
            // The program has closed its own end.
        }
    }

    private String line(InputStream answers) throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next = answers.read(); next != '\n'; next = answers.read()) {
            if (next < 0) {
                throw death();
            } else if (line.size() == LONGEST_ANSWER) {
                throw forfeit("it flooded its output, with a line of more than 64 kB.");
            }
            line.write(next);
        }
        return line.toString(StandardCharsets.UTF_8).strip();
    }

    private ForfeitException death() {
        boolean ended = program().endsWithin(GRACE, () -> {});
        hearItOut();
        voice.requireNoFlood();
        return forfeit((ended ? "it exited with code " + program().process().exitValue() : "it closed its output")
                + " before it answered."
                + (voice.lastLine().isEmpty() ? "" : " It last said: " + voice.lastLine()));
    }

    private void listen() {
        try (InputStream errors = program().process().getErrorStream();
                voice) {
            errors.transferTo(voice);
        } catch (ForfeitException flood) {
            program().kill();
        } catch (IOException e) {
            // It has been killed.
        }
    }

    private void hearItOut() {
        try {
            listener.join(GRACE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static ForfeitException forfeit(String reason) {
        Program.holdIfStopping();
        return new ForfeitException(reason);
    }
}
