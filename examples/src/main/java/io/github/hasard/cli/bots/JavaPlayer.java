package io.github.hasard.cli.bots;

import io.github.hasard.game.Bot;
import io.github.hasard.game.Game;
import io.github.hasard.game.Move;
import io.github.hasard.game.Player;
import io.github.hasard.game.Result;
import io.github.hasard.game.Seat;
import io.github.hasard.game.Situation;
import io.github.hasard.game.View;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user's Java bot, on the thread that its clock gives it: what it prints is caught, and if it runs on it is stopped. */
@SuppressWarnings("try") // Its close throws whatever the bot's does.
final class JavaPlayer<V extends View> implements Player<V>, AutoCloseable {
    /** How long an interrupted thread has to end by itself. */
    private static final int GRACE_MILLIS = 250;

    private final Supplier<Object> maker;
    private final Chatter.Voice voice;
    private final Thread thread = Thread.currentThread();
    private volatile @Nullable Player<V> player;

    JavaPlayer(Supplier<Object> maker, Chatter.Voice voice) {
        this.maker = maker;
        this.voice = voice;
    }

    @Override
    @SuppressWarnings("unchecked") // A bot for another view fails with a ClassCastException, and forfeits.
    public void start(Game<?, V> game, Seat seat) {
        SharedJvm.enter(voice);
        Object made = maker.get();
        player = made instanceof Player<?> own ? (Player<V>) own : Player.of((Bot<V>) made);
        player().start(game, seat);
    }

    @Override
    public Move choose(Situation<V> now) {
        Move move = player().choose(now);
        voice.moved();
        return move;
    }

    @Override
    public void end(Result result) {
        try {
            if (player != null) {
                player.end(result);
            }
        } catch (RuntimeException e) {
            voice.warn("threw " + e + " when it was told of the end. The result stands.");
        }
    }

    @Override
    public void close() throws Exception {
        thread.join(GRACE_MILLIS);
        if (thread.isAlive()) {
            stop();
        }
        try (voice) {
            if (player instanceof AutoCloseable open) {
                SharedJvm.enter(voice);
                open.close();
            }
        }
    }

    private Player<V> player() {
        return Objects.requireNonNull(player);
    }

    /** A loop that heeds no interrupt would take a core from every later game, and Java has no gentler way to end one. */
    @SuppressWarnings({"deprecation", "removal"})
    private void stop() {
        try {
            thread.stop();
        } catch (UnsupportedOperationException | NoSuchMethodError fromJava20) {
            voice.warn("is still running after its game, and this Java cannot stop it. Other bots will be slower.");
        }
    }
}
