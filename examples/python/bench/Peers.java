import io.github.hasard.bot.Bots;
import io.github.hasard.cli.python.Batch;
import io.github.hasard.features.Features;
import io.github.hasard.game.Game;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.github.hasard.game.View;
import io.vavr.collection.LinkedHashMap;
import io.vavr.control.Option;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.stream.LongStream;

/** The Java side of what speed.py compares the package with: the same batch over other transports, and no batch. */
public final class Peers {
    public final Batch<?, ?> batch;
    public ByteBuffer memory;
    private final Game<?, ?> game;

    /** The first seat against random play, with its arrays in this process's memory. */
    public Peers(String id, int games) {
        game = Games.installed().get(id);
        var terms = new Batch.Terms(
                games,
                Option.none(),
                LinkedHashMap.of(game.seats().last().name(), "random"),
                Option.some(game.seats().head().name()),
                false);
        batch = new Batch<>(game, Features.of(game), terms, size -> memory = ByteBuffer.allocateDirect(size));
    }

    /** Plays whole games at random on every core, and says how many decisions the first seat made. */
    public long play(long firstSeed, int games) {
        return LongStream.range(firstSeed, firstSeed + games)
                .parallel()
                .map(seed -> decisionsOfFirstSeat(game, seed))
                .sum();
    }

    /** On a thread of its own, reads actions and seeds from one pipe, and writes every array to another. */
    public void servePipes(String from, String to) {
        var thread = new Thread(() -> {
            try (var in = new FileInputStream(from);
                    var out = new FileOutputStream(to)) {
                relay(in.getChannel(), out.getChannel());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        thread.setDaemon(true);
        thread.start();
    }

    private static <S, V extends View> long decisionsOfFirstSeat(Game<S, V> game, long seed) {
        long count = 0;
        Match<S, V> match = Match.start(game, Seed.of(seed));
        while (!match.isOver()) {
            count += match.decision().get().seat().index() == 0 ? 1 : 0;
            match = match.play(match.ask(Bots.random())).get();
        }
        return count;
    }

    private void relay(FileChannel in, FileChannel out) throws IOException {
        ByteBuffer given = memory.slice(offset("actions"), offset("seat") - offset("actions"));
        while (true) {
            for (given.clear(); given.hasRemaining(); ) {
                if (in.read(given) < 0) {
                    return;
                }
            }
            batch.step();
            for (memory.clear(); memory.hasRemaining(); ) {
                out.write(memory);
            }
        }
    }

    private int offset(String array) {
        return Integer.parseInt(batch.plan().get(array).get().get("offset").get().toString());
    }
}
