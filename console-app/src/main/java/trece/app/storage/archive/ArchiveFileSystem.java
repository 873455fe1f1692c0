package trece.app.storage.archive;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileStore;
import java.nio.file.FileSystem;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.WatchService;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.spi.FileSystemProvider;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * The files of one archive, to read only. The JDK's own file system for zips will not do: it cannot reach a name with
 * backslashes, and knows nothing of installers.
 */
public final class ArchiveFileSystem extends FileSystem {
    private final ArchiveProvider provider = new ArchiveProvider(this);
    private final Path archive;
    private final ArchiveNode root;
    private final Closeable source;
    private volatile boolean open = true;

    ArchiveFileSystem(Path archive, ArchiveNode root, Closeable source) {
        this.archive = archive;
        this.root = root;
        this.source = source;
    }

    /** The zip, or the installer's first volume. */
    public Path archive() {
        return archive;
    }

    public Path root() {
        return new ArchivePath(this, true, List.of());
    }

    ArchiveNode node(Path path) throws NoSuchFileException {
        ArchiveNode node = root;
        for (Path part : path.toAbsolutePath().normalize()) {
            node = node.child(part.toString());
            if (node == null) {
                throw new NoSuchFileException(path.toString());
            }
        }
        return node;
    }

    @Override
    public Path getPath(String first, String... more) {
        String path = more.length == 0 ? first : first + "/" + String.join("/", more);
        List<String> parts = Arrays.stream(path.split("/", -1))
                .filter(part -> !part.isEmpty())
                .toList();
        return new ArchivePath(this, first.startsWith("/"), parts);
    }

    @Override
    public FileSystemProvider provider() {
        return provider;
    }

    @Override
    public void close() throws IOException {
        open = false;
        source.close();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public String getSeparator() {
        return "/";
    }

    @Override
    public Iterable<Path> getRootDirectories() {
        return List.of(root());
    }

    @Override
    public Iterable<FileStore> getFileStores() {
        return List.of();
    }

    @Override
    public Set<String> supportedFileAttributeViews() {
        return Set.of("basic");
    }

    @Override
    public PathMatcher getPathMatcher(String syntaxAndPattern) {
        throw new UnsupportedOperationException();
    }

    @Override
    public UserPrincipalLookupService getUserPrincipalLookupService() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchService newWatchService() {
        throw new UnsupportedOperationException();
    }
}
