package trece.app.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/** Finds and reads the files that a user names. Names ignore case, as they did under DOS. */
public final class InputFiles {
    public static final int MEGABYTE = 1 << 20;

    private InputFiles() {}

    public static Path path(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UserError(name + " is not a file name here: " + e.getReason(), e);
        }
    }

    public static byte[] read(Path file, int maxBytes) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = Files.size(file) > maxBytes ? null : in.readNBytes(maxBytes + 1);
            if (bytes == null || bytes.length > maxBytes) {
                throw new UserError(file + " is too large: the limit is " + maxBytes / MEGABYTE + " MB");
            }
            return bytes;
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
    }

    /** A file's size and CRC-32, as one word. */
    public static String checksum(Path file) {
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(file), new CRC32())) {
            long size = in.transferTo(OutputStream.nullOutputStream());
            return size + "-" + Long.toHexString(in.getChecksum().getValue());
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
    }

    /** The entries of a folder, sorted. */
    public static List<Path> list(Path folder) {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
            for (Path entry : listing) {
                entries.add(entry);
            }
        } catch (IOException e) {
            throw UserError.reading(folder, e);
        } catch (DirectoryIteratorException e) {
            throw UserError.reading(folder, new IOException(e.getMessage(), e));
        }
        Collections.sort(entries);
        return entries;
    }

    /** The folder's entry with this name, ignoring case. An exact match is preferred. */
    public static Optional<Path> find(Path folder, String name) {
        Optional<Path> found = Optional.empty();
        for (Path entry : list(folder)) {
            if (name(entry).equals(name)) {
                return Optional.of(entry);
            }
            if (found.isEmpty() && name(entry).equalsIgnoreCase(name)) {
                found = Optional.of(entry);
            }
        }
        return found;
    }

    /** Whether an untrusted relative name, resolved against a folder, stays inside it on every platform. */
    public static boolean isSafeRelativePath(String name) {
        for (String part : name.split("/", -1)) {
            if (part.replace('.', ' ').isBlank() || part.chars().anyMatch(c -> c < ' ' || c == '\\' || c == ':')) {
                return false;
            }
        }
        return true;
    }

    /** The path of a file relative to a folder, with {@code /} as the separator. */
    public static String relativeName(Path folder, Path file) {
        return folder.relativize(file).toString().replace(file.getFileSystem().getSeparator(), "/");
    }

    public static Path folderOf(Path file) {
        Path folder = file.getParent();
        return folder != null ? folder : file.getFileSystem().getPath("");
    }

    public static String name(Path file) {
        Path name = file.getFileName();
        return name == null ? "" : name.toString();
    }

    /** The name without its extension. */
    public static String stem(Path file) {
        String name = name(file);
        int dot = name.lastIndexOf('.');
        return dot > 0 ? name.substring(0, dot) : name;
    }

    /** Whether the name ends with an extension, given in lower case with its dot. */
    public static boolean hasExtension(Path file, String extension) {
        return name(file).toLowerCase(Locale.ROOT).endsWith(extension);
    }

    /** A title reduced to lower-case ASCII letters, digits and dashes, for use as a file name. It may be empty. */
    public static String slug(String title) {
        return Normalizer.normalize(title, Normalizer.Form.NFD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
    }
}
