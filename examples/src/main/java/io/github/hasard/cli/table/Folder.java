package io.github.hasard.cli.table;

import io.github.hasard.cli.io.Saves;
import io.github.hasard.cli.serve.Refused;
import io.github.hasard.data.Json;
import io.github.hasard.game.GameRecord;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;

/** The files of one game: its record, which the other commands open too, and its party. */
record Folder(Path path) {
    /** A new one, named after the game, that only this user can read. */
    static Folder create(Path saves, String game) {
        String stem = game.replaceAll("[^A-Za-z0-9]+", "-");
        for (int number = 1; ; number++) {
            Path path = saves.resolve(stem + "-" + number);
            try {
                return new Folder(keepPrivate(Files.createDirectory(path)));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            } catch (IOException e) {
                throw Saves.cannotWrite(path, e);
            }
        }
    }

    static Path keepPrivate(Path made) throws IOException {
        return made.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? Files.setPosixFilePermissions(
                        made, PosixFilePermissions.fromString(Files.isDirectory(made) ? "rwx------" : "rw-------"))
                : made;
    }

    String name() {
        return String.valueOf(path.getFileName());
    }

    boolean hasParty() {
        return Files.exists(partyFile());
    }

    Party party() {
        return Json.read(partyFile()).decode(Party::read);
    }

    GameRecord record() {
        return GameRecord.read(recordFile());
    }

    Instant lastPlayed() {
        return Instant.ofEpochMilli(recordFile().toFile().lastModified());
    }

    void save(Party party) {
        save(party.toJson(), partyFile());
    }

    void save(GameRecord record) {
        save(record.toCompactJson(), recordFile());
    }

    /** Its links stop working. The record stays. */
    void dismissParty() {
        try {
            Files.deleteIfExists(partyFile());
        } catch (IOException e) {
            throw Saves.cannotWrite(partyFile(), e);
        }
    }

    /** Keeps other programs from playing this game, until the channel is closed. */
    FileChannel lock() {
        Path file = path.resolve("lock");
        try {
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (isTaken(channel)) {
                channel.close();
                throw new Refused(
                        "in-use", "Another table has " + name() + " open. Play it there, or stop that table.");
            }
            return channel;
        } catch (IOException e) {
            throw Saves.cannotWrite(file, e);
        }
    }

    private static boolean isTaken(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() == null;
        } catch (OverlappingFileLockException inThisProgram) {
            return true;
        }
    }

    private static void save(Json json, Path file) {
        try {
            json.save(file);
        } catch (IOException e) {
            throw Saves.cannotWrite(file, e);
        }
    }

    private Path partyFile() {
        return path.resolve("party.json");
    }

    private Path recordFile() {
        return path.resolve("record.json");
    }
}
