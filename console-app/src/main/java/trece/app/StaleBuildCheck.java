package trece.app;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.stream.Stream;

/** Tells a checkout's {@code trece.cmd} whether to build, since cmd has no way to compare the dates of files. */
public final class StaleBuildCheck {
    private StaleBuildCheck() {}

    /** Takes the checkout's folder and a file written when the last build began. Exits with 1 if a source is newer. */
    public static void main(String[] args) throws IOException {
        System.exit(isStale(Path.of(args[0]), Files.getLastModifiedTime(Path.of(args[1]))) ? 1 : 0);
    }

    static boolean isStale(Path checkout, FileTime built) throws IOException {
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(checkout, Files::isDirectory)) {
            for (Path module : modules) {
                if (hasNewer(module.resolve("pom.xml"), built) || hasNewer(module.resolve("src/main"), built)) {
                    return true;
                }
            }
        }
        return hasNewer(checkout.resolve("pom.xml"), built);
    }

    private static boolean hasNewer(Path tree, FileTime built) throws IOException {
        if (!Files.exists(tree)) {
            return false;
        }
        try (Stream<Path> newer = Files.find(
                tree,
                Integer.MAX_VALUE,
                (path, about) -> about.lastModifiedTime().compareTo(built) > 0)) {
            return newer.findAny().isPresent();
        }
    }
}
