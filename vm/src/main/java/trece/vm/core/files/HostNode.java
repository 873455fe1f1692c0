package trece.vm.core.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder of the host. A cartridge's names are only ever compared with what a folder lists, never handed to the
 * file system, so none can lead out of it.
 *
 * @param bounds the real paths of the folders that a symbolic link may lead into
 */
record HostNode(Path path, boolean isFolder, long size, List<Path> bounds, DirectoryCache listings) implements VfsNode {
    /** Four times the memory of DIV's machines. */
    static final int MAX_FILE_BYTES = 64 << 20;

    static HostNode folder(Path path, List<Path> bounds) {
        return new HostNode(path, true, 0, bounds, new DirectoryCache());
    }

    /** Only a save folder has no bounds, since no link is followed in it. */
    boolean isInSaveFolder() {
        return bounds.isEmpty();
    }

    @Override
    public String name() {
        return nameOf(path);
    }

    @Override
    public byte[] read() throws IOException {
        return readWhole(path, size, MAX_FILE_BYTES);
    }

    static byte[] readWhole(Path file, long size, int maxBytes) throws IOException {
        if (size > maxBytes) {
            throw new IOException("it is larger than the limit of " + (maxBytes >> 20) + " MB");
        }
        // A zip entry may be larger than the size that the zip's directory states.
        try (InputStream in = Files.newInputStream(file)) {
            byte[] contents = new byte[(int) size];
            if (in.readNBytes(contents, 0, contents.length) == size && in.read() < 0) {
                return contents;
            }
            throw new IOException("it is not of the size that its folder states");
        }
    }

    @Override
    public List<HostNode> children() {
        List<HostNode> children = new ArrayList<>();
        for (Path entry : isFolder ? listings.entries(path) : List.<Path>of()) {
            HostNode child = open(entry);
            if (child != null) {
                children.add(child);
            }
        }
        return children;
    }

    /** Of names that differ only in case, the one that is spelled as asked wins, else the first. */
    @Override
    public @Nullable HostNode child(String part) {
        Path entry = isFolder ? listings.entry(path, part) : null;
        return entry == null ? null : open(entry);
    }

    /** Null for what a cartridge must not see: the console's own files, devices, pipes and links that lead outside. */
    private @Nullable HostNode open(Path entry) {
        String name = nameOf(entry);
        if (DosName.isReserved(name) || name.equals("..") || name.equals(".")) {
            return null;
        }
        try {
            BasicFileAttributes about =
                    Files.readAttributes(entry, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            // Windows reports a junction as "other".
            if ((about.isSymbolicLink() || about.isOther()) && isWithinBounds(entry.toRealPath())) {
                about = Files.readAttributes(entry, BasicFileAttributes.class);
            }
            if (about.isRegularFile()) {
                return new HostNode(entry, false, Math.max(0, about.size()), bounds, listings);
            }
            return about.isDirectory() && !about.isOther() ? new HostNode(entry, true, 0, bounds, listings) : null;
        } catch (IOException vanished) {
            return null;
        }
    }

    private boolean isWithinBounds(Path real) {
        for (Path bound : bounds) {
            if (real.startsWith(bound)) {
                return true;
            }
        }
        return false;
    }

    static String nameOf(Path path) {
        Path name = path.getFileName();
        return name == null ? "" : name.toString();
    }
}
