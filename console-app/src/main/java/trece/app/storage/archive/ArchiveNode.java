package trece.app.storage.archive;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file or folder in an archive. Names ignore case, as they did on the systems that wrote these archives. */
final class ArchiveNode implements BasicFileAttributes {
    private static final int MAX_DEPTH = 32;

    /** A path into an archive is also parsed as a path of the host, and Windows refuses these in a name. */
    private static final Pattern NOT_IN_A_NAME = Pattern.compile("[<>:\"|?*\\x00-\\x1f]| $");

    /** Opens a file's contents. */
    interface Contents {
        InputStream open() throws IOException;
    }

    private final String name;
    private final long size;
    private final @Nullable Contents contents;
    private final Map<String, ArchiveNode> children = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private ArchiveNode(String name, long size, @Nullable Contents contents) {
        this.name = name;
        this.size = size;
        this.contents = contents;
    }

    static ArchiveNode root() {
        return new ArchiveNode("", 0, null);
    }

    /**
     * Adds a file below this folder, with the folders that lead to it. Its name may have either slash and a drive
     * letter. Of two files with one name, the later counts, as it would after unpacking.
     *
     * @throws IOException if the name leads out of this folder, or is that of both a file and a folder
     */
    void add(String path, long size, Contents contents) throws IOException {
        List<String> parts = partsOf(path);
        ArchiveNode folder = this;
        for (String part : parts.subList(0, parts.size() - 1)) {
            folder = folder.children.computeIfAbsent(part, key -> new ArchiveNode(key, 0, null));
            if (!folder.isDirectory()) {
                throw new IOException(part + " is both a file and a folder");
            }
        }
        String last = parts.get(parts.size() - 1);
        ArchiveNode replaced = folder.children.put(last, new ArchiveNode(last, size, contents));
        if (replaced != null && replaced.isDirectory()) {
            throw new IOException(last + " is both a file and a folder");
        }
    }

    private static List<String> partsOf(String path) throws IOException {
        List<String> parts = new ArrayList<>();
        for (String part : path.substring(path.indexOf(':') == 1 ? 2 : 0)
                .replace('\\', '/')
                .split("/", -1)) {
            if (!part.isEmpty() && !part.equals(".")) {
                parts.add(NOT_IN_A_NAME.matcher(part).replaceAll("_"));
            }
        }
        if (parts.isEmpty() || parts.contains("..")) {
            throw new IOException("its entry '" + path + "' is not a place inside it");
        } else if (parts.size() > MAX_DEPTH) {
            throw new IOException("its folders nest more than " + MAX_DEPTH + " deep");
        }
        return parts;
    }

    String name() {
        return name;
    }

    @Nullable
    ArchiveNode child(String name) {
        return children.get(name);
    }

    Collection<ArchiveNode> children() {
        return children.values();
    }

    InputStream open() throws IOException {
        if (contents == null) {
            throw new IOException("it is a folder");
        }
        return contents.open();
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public boolean isDirectory() {
        return contents == null;
    }

    @Override
    public boolean isRegularFile() {
        return contents != null;
    }

    @Override
    public boolean isSymbolicLink() {
        return false;
    }

    @Override
    public boolean isOther() {
        return false;
    }

    @Override
    public FileTime lastModifiedTime() {
        return FileTime.fromMillis(0);
    }

    @Override
    public FileTime lastAccessTime() {
        return lastModifiedTime();
    }

    @Override
    public FileTime creationTime() {
        return lastModifiedTime();
    }

    @Override
    public Object fileKey() {
        return this;
    }
}
