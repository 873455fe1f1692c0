package trece.app.storage.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Collections;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Opens a zip as DOS, Windows, macOS or Linux wrote it. A file is inflated and checked each time that it is read. */
public final class ZipArchive {
    /** The most that a zip could hold until long after DIV. */
    private static final int MAX_ENTRIES = 65_535;

    private ZipArchive() {}

    /** Whether a file that starts with these bytes is a zip. */
    public static boolean startsZip(byte[] start) {
        return start.length >= 4 && start[0] == 'P' && start[1] == 'K' && start[2] == 3 && start[3] == 4;
    }

    /**
     * Opens a zip, which may follow a program that extracts it.
     *
     * @throws IOException with a message that says what is wrong with the file
     */
    public static ArchiveFileSystem open(Path file) throws IOException {
        ZipFile zip = openWithAnyNames(file);
        try {
            return new ArchiveFileSystem(file, treeOf(zip), zip);
        } catch (IOException e) {
            zip.close();
            throw e;
        }
    }

    /**
     * The format says that a name without the UTF-8 flag is in code page 437, but macOS and Linux write UTF-8 there.
     */
    private static ZipFile openWithAnyNames(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException notUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    private static ArchiveNode treeOf(ZipFile zip) throws IOException {
        if (zip.size() > MAX_ENTRIES) {
            throw new IOException("it holds more than the limit of " + MAX_ENTRIES + " files");
        }
        ArchiveNode root = ArchiveNode.root();
        try {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName().replace('\\', '/');
                if (!name.endsWith("/") && !isMacMetadata("/" + name)) {
                    root.add(name, entry.getSize(), () -> new VerifiedStream(zip.getInputStream(entry), entry));
                }
            }
        } catch (IllegalArgumentException malformed) {
            throw new IOException("its directory is damaged", malformed);
        }
        return root;
    }

    /** Finder's archiver stores the attributes of {@code GAME.PRG} as {@code __MACOSX/._GAME.PRG}. */
    private static boolean isMacMetadata(String path) {
        return path.contains("/__MACOSX/") || path.contains("/._") || path.endsWith("/.DS_Store");
    }

    /** Compares the checksum at the end of a file, which {@code ZipFile} does not do. */
    private static final class VerifiedStream extends CheckedInputStream {
        private final ZipEntry entry;

        VerifiedStream(InputStream in, ZipEntry entry) {
            super(in, new CRC32());
            this.entry = entry;
        }

        @Override
        public int read() throws IOException {
            return verified(super.read());
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return verified(super.read(buffer, offset, length));
        }

        private int verified(int result) throws IOException {
            if (result < 0 && getChecksum().getValue() != entry.getCrc()) {
                throw new ZipException("it is damaged, and does not match its checksum");
            }
            return result;
        }
    }
}
