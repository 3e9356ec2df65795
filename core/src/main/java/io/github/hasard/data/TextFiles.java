package io.github.hasard.data;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.util.BufferRecycler;

/** Reads text in whichever encoding an editor saved it. */
final class TextFiles {
    static final int MOST_BYTES = 8 << 20;

    private TextFiles() {}

    static String read(Path file) {
        if (Files.isDirectory(file)) {
            throw new DataException(file.toString(), "", "This is a folder, not a file.");
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        } catch (NoSuchFileException e) {
            throw new DataException(file.toString(), "", "There is no such file.");
        } catch (AccessDeniedException e) {
            throw new DataException(file.toString(), "", "Permission to read it was denied.");
        } catch (IOException e) {
            throw new DataException(file.toString(), "", "It cannot be read: " + e.getMessage());
        }
    }

    static String read(InputStream in, String name) throws IOException {
        return decode(in.readNBytes(MOST_BYTES + 1), name);
    }

    static String decode(byte[] bytes, String name) {
        if (bytes.length > MOST_BYTES) {
            throw tooLarge(name);
        }
        try {
            return encoding(bytes).newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException | JacksonException notUnicode) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    /** Whether a text would be past the limit as a file in UTF-8, which takes up to three bytes for a char. */
    static boolean isTooLarge(String text) {
        return text.length() > MOST_BYTES / 3
                && (text.length() > MOST_BYTES || text.getBytes(StandardCharsets.UTF_8).length > MOST_BYTES);
    }

    static DataException tooLarge(String name) {
        return new DataException(name, "", "It is larger than the limit of " + (MOST_BYTES >> 20) + " MB.");
    }

    private static Charset encoding(byte[] bytes) {
        var context = new IOContext(
                StreamReadConstraints.defaults(),
                StreamWriteConstraints.defaults(),
                ErrorReportConfiguration.defaults(),
                new BufferRecycler(),
                ContentReference.unknown(),
                false,
                null);
        return Charset.forName(new ByteSourceJsonBootstrapper(context, bytes, 0, bytes.length)
                .detectEncoding()
                .getJavaName());
    }
}
