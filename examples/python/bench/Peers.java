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
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.stream.LongStream;

/** The Java side of what speed.py compares the package with: the same batch over other transports, and no batch. */
public final class Peers {
    public final Batch<?, ?> batch;
    public ByteBuffer memory;

    /** The first seat against random play, with its arrays in this process's memory. */
    public Peers(String id, int games) {
        Game<?, ?> game = Games.installed().get(id);
        var terms = new Batch.Terms(
                games,
                Option.none(),
                LinkedHashMap.of(game.seats().last().name(), "random"),
                Option.some(game.seats().head().name()),
                false);
        batch = new Batch<>(game, Features.of(game), terms, size -> memory = ByteBuffer.allocateDirect(size));
    }

    /** Takes {@code pipe} or {@code engine}, a game's id, and how many games to play at once. */
    public static void main(String[] args) throws IOException {
        int games = Integer.parseInt(args[2]);
        if (args[0].equals("pipe")) {
            new Peers(args[1], games).pipe();
            return;
        }
        Game<?, ?> game = Games.installed().get(args[1]);
        for (long first = 0; System.in.read() >= 0; first += games) {
            System.out.println(LongStream.range(first, first + games)
                    .parallel()
                    .map(seed -> decisionsOfFirstSeat(game, seed))
                    .sum());
        }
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

    /** Reads the actions and seeds as bytes, and writes every array back. */
    private void pipe() throws IOException {
        FileChannel in = new FileInputStream(FileDescriptor.in).getChannel();
        FileChannel out = new FileOutputStream(FileDescriptor.out).getChannel();
        out.write(StandardCharsets.UTF_8.encode(batch.plan().with("size", memory.capacity()) + "\n"));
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
