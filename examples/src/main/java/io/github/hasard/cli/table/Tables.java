package io.github.hasard.cli.table;

import io.github.hasard.cli.bots.KnownBots;
import io.github.hasard.cli.io.Console;
import io.github.hasard.cli.io.Saves;
import io.github.hasard.cli.serve.Refused;
import io.github.hasard.data.Json;
import io.github.hasard.data.Names;
import io.github.hasard.game.GameRecord;
import io.github.hasard.game.Games;
import io.github.hasard.game.Match;
import io.github.hasard.game.Seed;
import io.vavr.collection.Array;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** The open games in the folder of saves. Each is replayed when it is first wanted. */
final class Tables implements AutoCloseable {
    private final Path saves;
    private final int most;
    private final KnownBots known;
    private final Console console;
    private final Games games = Games.installed();
    private final String hostKey;
    private final CopyOnWriteArrayList<Entry> entries = new CopyOnWriteArrayList<>();

    /** One game, which may so far be only on disk. */
    final class Entry {
        private final Folder folder;
        private final Party saved;
        private volatile @Nullable Table<?, ?> table;
        private @Nullable FileChannel lock;

        private Entry(Folder folder, Party saved) {
            this.folder = folder;
            this.saved = saved;
        }

        String name() {
            return folder.name();
        }

        Folder folder() {
            return folder;
        }

        Party party() {
            Table<?, ?> open = table;
            return open == null ? saved : open.party();
        }

        synchronized Table<?, ?> table() {
            if (table == null) {
                hold();
                GameRecord record = folder.record();
                Match<?, ?> match =
                        games.open(record).withSeededDice(record.seed().getOrElse(Seed::unguessable));
                table = Table.open(match, saved, folder, known, console);
            }
            return table;
        }

        private synchronized void hold() {
            if (lock == null) {
                lock = folder.lock();
            }
        }

        private synchronized void close() {
            if (table != null) {
                table.close();
            }
            try {
                if (lock != null) {
                    lock.close();
                }
            } catch (IOException e) {
                console.warn(name() + " stays locked until this program ends: " + e.getMessage());
            }
        }
    }

    Tables(Path saves, int most, KnownBots known, Console console) {
        this.saves = saves;
        this.most = most;
        this.known = known;
        this.console = console;
        try (var found = Files.list(Files.createDirectories(saves))) {
            hostKey = hostKey(saves.resolve("host.json"));
            found.sorted().map(Folder::new).filter(Folder::hasParty).forEach(this::list);
        } catch (IOException e) {
            throw Saves.cannotWrite(saves, e);
        }
    }

    /** The key that starts and lists games. It outlasts the program, so that a bookmark does. */
    String hostKey() {
        return hostKey;
    }

    /** The last played first. */
    Seq<Entry> all() {
        return Array.ofAll(entries).sortBy(entry -> entry.folder.lastPlayed()).reverse();
    }

    /** The game that a key opens, as its holder may see and play it. */
    Visit<?, ?> visit(String key) {
        for (Entry entry : entries) {
            for (Party.Link link : entry.saved.links()) {
                if (Party.fits(link.key(), key)) {
                    return new Visit<>(entry.table(), link);
                }
            }
        }
        throw new Refused("forbidden", "This link leads to no game. Check that it is whole, or ask for a new one.");
    }

    /** If there is no room, the finished game that was played longest ago is put away. */
    synchronized Entry add(Match<?, ?> match, Party party) {
        known.lineup(match.game(), party.bots(match.game())).close();
        while (entries.size() >= most) {
            putAway(all().findLast(entry -> !entry.party().result().isEmpty())
                    .getOrElseThrow(() -> new Refused(
                            "too-many-games",
                            "The limit of " + most + " open games is reached. Finish one, put one away, or raise"
                                    + " --max-games."))
                    .name());
        }
        Folder folder = Folder.create(saves, match.game().id());
        var entry = new Entry(folder, party.withResult(Table.summary(match)));
        entry.hold();
        folder.save(match.recordWithDice());
        folder.save(entry.saved);
        entry.table = Table.open(match, entry.saved, folder, known, console);
        entries.add(entry);
        return entry;
    }

    /** Closes a game for good. Its record stays in its folder. */
    synchronized void putAway(String name) {
        Entry entry = Option.ofOptional(entries.stream()
                        .filter(each -> each.name().equals(name))
                        .findAny())
                .getOrElseThrow(() -> new Refused("not-found", "No open game is called " + Names.quote(name) + "."));
        entry.hold();
        entry.folder.dismissParty();
        entries.remove(entry);
        entry.close();
    }

    @Override
    public void close() {
        entries.forEach(Entry::close);
    }

    /** One damaged game must not keep the others from being played. */
    private void list(Folder folder) {
        try {
            entries.add(new Entry(folder, folder.party()));
        } catch (IllegalArgumentException damaged) {
            console.warn(folder.name() + " is left out.\n" + damaged.getMessage());
        }
    }

    private static String hostKey(Path file) throws IOException {
        if (!Files.exists(file) || Files.size(file) == 0) {
            Json.object().with("key", Party.newKey()).save(Folder.keepPrivate(Files.write(file, new byte[0])));
        }
        return Json.read(file).decode(node -> Party.key(node.get("key")));
    }
}
