package io.github.hasard.data;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Objects;

/** Replaces a file in one step: a draft is written beside it, synced, and moved into its place. */
final class AtomicFile {
    private static final int MOST_LINKS = 40;

    private AtomicFile() {}

    static void write(Path file, String text) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new FileSystemException(file.toString(), null, "it is not an ordinary file");
        }
        Path target = followed(file.toAbsolutePath());
        Path folder = Objects.requireNonNull(target.getParent());
        boolean posix = target.getFileSystem().supportedFileAttributeViews().contains("posix");
        Path draft = posix ? draftLike(target, folder) : Files.createTempFile(folder, ".hasard", ".tmp");
        try {
            Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            if (posix && Files.exists(target)) {
                keepAccess(Files.readAttributes(target, PosixFileAttributes.class), draft);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
        if (posix && Files.isReadable(folder)) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
    }

    /** Where a chain of links ends, whether or not a file is there yet. */
    private static Path followed(Path file) throws IOException {
        Path at = file;
        for (int links = 0; Files.isSymbolicLink(at); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(file.toString(), null, "its links go round in a circle");
            }
            at = at.resolveSibling(Files.readSymbolicLink(at));
        }
        return at;
    }

    /** The draft of a new file follows the umask. That of an old one is private until it takes the old one's mode. */
    private static Path draftLike(Path target, Path folder) throws IOException {
        var mode = PosixFilePermissions.fromString(Files.exists(target) ? "rw-------" : "rw-rw-rw-");
        return Files.createTempFile(folder, ".hasard", ".tmp", PosixFilePermissions.asFileAttribute(mode));
    }

    private static void keepAccess(PosixFileAttributes old, Path draft) throws IOException {
        var access = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        var mode = new HashSet<>(old.permissions());
        try {
            access.setGroup(old.group());
        } catch (FileSystemException notOneOfOurGroups) {
            // The group's rights must not pass to another group.
            mode.removeAll(PosixFilePermissions.fromString("---rwx---"));
        }
        access.setPermissions(mode);
    }
}
