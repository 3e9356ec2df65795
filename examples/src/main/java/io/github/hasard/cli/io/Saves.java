package io.github.hasard.cli.io;

import io.github.hasard.game.GameRecord;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Writing files without losing any. */
public final class Saves {
    private Saves() {}

    /** Refuses a file that is already there, unless the user has said to overwrite it. */
    public static Path fresh(Path file, boolean overwrite) {
        if (Files.isDirectory(file)) {
            throw new IllegalArgumentException(file + " is a folder, not a file.");
        } else if (Files.exists(file) && !overwrite) {
            throw new IllegalArgumentException(
                    file + " already exists. Choose another name, or add --force to overwrite it.");
        }
        return file;
    }

    public static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException notBothThere) {
            return one.toAbsolutePath()
                    .normalize()
                    .equals(other.toAbsolutePath().normalize());
        }
    }

    public static void save(GameRecord record, Path file) {
        try {
            record.save(file);
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    /** Writes a text, and replaces a file that is already there only if the user has said to. */
    public static void write(Path file, String text, boolean overwrite) {
        try {
            Files.writeString(
                    file, text, overwrite ? new OpenOption[0] : new OpenOption[] {StandardOpenOption.CREATE_NEW});
        } catch (IOException e) {
            throw cannotWrite(file, e);
        }
    }

    public static IllegalArgumentException cannotWrite(Path file, IOException e) {
        return new IllegalArgumentException(file + " cannot be written: " + cause(e) + ".", e);
    }

    private static String cause(IOException e) {
        if (e instanceof NoSuchFileException) {
            return "its folder does not exist";
        } else if (e instanceof AccessDeniedException) {
            return "permission was denied";
        } else if (e instanceof FileAlreadyExistsException) {
            return "something of that name is already there";
        }
        return String.valueOf(e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
    }
}
