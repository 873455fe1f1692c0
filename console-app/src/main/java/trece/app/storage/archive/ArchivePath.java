package trece.app.storage.archive;

import java.net.URI;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.ProviderMismatchException;
import java.nio.file.WatchEvent;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A path in an archive. An absolute one prints with the archive's name in front, so that messages say where it is. */
record ArchivePath(ArchiveFileSystem getFileSystem, boolean isAbsolute, List<String> parts) implements Path {
    @Override
    public @Nullable Path getRoot() {
        return isAbsolute ? getFileSystem.root() : null;
    }

    @Override
    public @Nullable Path getFileName() {
        return parts.isEmpty() ? null : getName(parts.size() - 1);
    }

    @Override
    public @Nullable Path getParent() {
        return parts.size() <= (isAbsolute ? 0 : 1) ? null : with(isAbsolute, parts.subList(0, parts.size() - 1));
    }

    @Override
    public int getNameCount() {
        return parts.size();
    }

    @Override
    public Path getName(int index) {
        return subpath(index, index + 1);
    }

    @Override
    public Path subpath(int beginIndex, int endIndex) {
        return with(false, parts.subList(beginIndex, endIndex));
    }

    @Override
    public boolean startsWith(Path other) {
        int count = Math.min(other.getNameCount(), parts.size());
        return with(isAbsolute, parts.subList(0, count)).equals(other);
    }

    @Override
    public boolean endsWith(Path other) {
        int from = Math.max(0, parts.size() - other.getNameCount());
        return equals(other) || subpath(from, parts.size()).equals(other);
    }

    @Override
    public Path normalize() {
        List<String> normal = new ArrayList<>();
        for (String part : parts) {
            boolean up = part.equals("..");
            if (up && !normal.isEmpty() && !normal.get(normal.size() - 1).equals("..")) {
                normal.remove(normal.size() - 1);
            } else if (!part.equals(".") && !(up && isAbsolute)) {
                normal.add(part);
            }
        }
        return with(isAbsolute, normal);
    }

    @Override
    public Path resolve(Path other) {
        List<String> joined = new ArrayList<>(parts);
        joined.addAll(partsOf(other));
        return other.isAbsolute() ? other : with(isAbsolute, joined);
    }

    @Override
    public Path relativize(Path other) {
        List<String> target = partsOf(other);
        int common = 0;
        while (common < Math.min(parts.size(), target.size())
                && parts.get(common).equals(target.get(common))) {
            common++;
        }
        List<String> steps = new ArrayList<>(Collections.nCopies(parts.size() - common, ".."));
        steps.addAll(target.subList(common, target.size()));
        return with(false, steps);
    }

    @Override
    public Path toAbsolutePath() {
        return with(true, parts);
    }

    @Override
    public Path toRealPath(LinkOption... options) throws NoSuchFileException {
        getFileSystem.node(this);
        return toAbsolutePath().normalize();
    }

    @Override
    public URI toUri() {
        throw new UnsupportedOperationException();
    }

    @Override
    public WatchKey register(WatchService watcher, WatchEvent.Kind<?>[] events, WatchEvent.Modifier... modifiers) {
        throw new UnsupportedOperationException();
    }

    @Override
    public int compareTo(Path other) {
        return toString().compareTo(other.toString());
    }

    @Override
    public String toString() {
        String path = String.join("/", parts);
        return isAbsolute ? getFileSystem.archive() + (path.isEmpty() ? "" : "/") + path : path;
    }

    private ArchivePath with(boolean absolute, List<String> others) {
        return new ArchivePath(getFileSystem, absolute, others);
    }

    private static List<String> partsOf(Path path) {
        if (path instanceof ArchivePath own) {
            return own.parts;
        }
        throw new ProviderMismatchException(path + " is not in an archive");
    }
}
