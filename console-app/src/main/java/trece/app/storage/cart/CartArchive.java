package trece.app.storage.cart;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;

/** The {@code .cart} file: a zip of a cartridge's folder, with the manifest first. */
final class CartArchive {
    static final int MAX_BYTES = 256 * InputFiles.MEGABYTE;
    static final int MAX_FILES = 20_000;

    /** Every entry has this date, so that the same files always give the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(1998, 1, 13, 0, 0);

    private static final int MAX_DEPTH = 32;

    private CartArchive() {}

    static void write(Path cart, Manifest manifest, SortedMap<String, Path> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(entry(Manifest.FILE_NAME));
            zip.write(manifest.text().getBytes(StandardCharsets.UTF_8));
            for (Map.Entry<String, Path> file : files.entrySet()) {
                zip.putNextEntry(entry(file.getKey()));
                zip.write(InputFiles.read(file.getValue(), MAX_BYTES));
            }
        } catch (IOException e) {
            throw UserError.writing(cart, e);
        }
        OutputFileWriter.write(cart, bytes.toByteArray());
    }

    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        return entry;
    }

    /**
     * Checks a cart and opens a copy of it, which {@code folder} holds so that the cart may be replaced during a run. It
     * is not unpacked, so its names need not be ones that this system can store.
     */
    static FileSystem open(Path cart, Path folder) {
        try (ZipFile zip = new ZipFile(cart.toFile())) {
            if (zip.getEntry(Manifest.FILE_NAME) == null) {
                throw new UserError(cart + " is not a cartridge: it holds no " + Manifest.FILE_NAME);
            }
            Set<String> names = new HashSet<>();
            for (ZipEntry entry : checkedEntries(cart, zip)) {
                if (!entry.isDirectory()) {
                    if (!names.add(entry.getName())) {
                        throw new ZipException(entry.getName() + " is in it twice");
                    }
                    checkContents(zip, entry);
                }
            }
            Path copy = folder.resolve("cart.zip");
            try (InputStream in = Files.newInputStream(cart)) {
                Files.copy(in, copy);
            }
            return FileSystems.newFileSystem(copy);
        } catch (ZipException | IllegalArgumentException e) {
            throw new UserError(cart + " is damaged, or not a cartridge: " + e.getMessage(), e);
        } catch (IOException e) {
            throw UserError.reading(cart, e);
        }
    }

    private static List<? extends ZipEntry> checkedEntries(Path cart, ZipFile zip) {
        checkLimits(cart, zip.size(), 0);
        List<? extends ZipEntry> entries = Collections.list(zip.entries());
        long bytes = 0;
        for (ZipEntry entry : entries) {
            String name = entry.getName();
            checkName(cart, entry.isDirectory() ? name.substring(0, name.length() - 1) : name);
            bytes += Math.min(Math.max(entry.getSize(), 0), MAX_BYTES + 1L);
        }
        checkLimits(cart, entries.size(), bytes);
        return entries;
    }

    static void checkName(Path cart, String name) {
        if (!InputFiles.isSafeRelativePath(name) || name.split("/", -1).length > MAX_DEPTH) {
            throw new UserError(cart + " is refused: its entry '" + name + "' is not a place inside it");
        }
    }

    static void checkLimits(Path cart, int files, long bytes) {
        if (files > MAX_FILES || bytes > MAX_BYTES) {
            throw new UserError(cart + " is too large: a cartridge holds at most " + MAX_FILES + " files and "
                    + MAX_BYTES / InputFiles.MEGABYTE + " MB");
        }
    }

    /** The limits were checked against the declared sizes, so an entry that exceeds its declared size is refused. */
    private static void checkContents(ZipFile zip, ZipEntry entry) throws IOException {
        CRC32 crc = new CRC32();
        long remaining = entry.getSize();
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] buffer = new byte[1 << 14];
            for (int count = in.read(buffer); count >= 0 && remaining >= 0; count = in.read(buffer)) {
                crc.update(buffer, 0, count);

                remaining -= count;
            }
        }
        if (remaining != 0 || crc.getValue() != entry.getCrc()) {
            throw new ZipException(entry.getName() + " does not match its size and checksum");
        }
    }
}
