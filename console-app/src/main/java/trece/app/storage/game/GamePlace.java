package trece.app.storage.game;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.Optional;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.io.WindowsFileId;
import trece.app.storage.cart.CartridgeFiles;

/**
 * Where a program is.
 *
 * @param container the real path of its folder or its archive, or the name of a bundled cartridge
 * @param program its name within the container
 * @param inode the file system's key for the container, which a rename keeps; empty if it has none
 * @param created the container's creation time, which a rename also keeps
 */
record GamePlace(String container, String program, boolean isArchive, String inode, String created) {
    static GamePlace of(CartridgeFiles cart) {
        boolean isArchive = cart.isPacked() || cart.isBundled();
        String program = isArchive ? nameInArchive(cart.program()) : InputFiles.name(cart.program());
        if (cart.isBundled()) {
            return new GamePlace(cart.location(), program, true, "", "");
        }
        Path container =
                isArchive ? cart.file() : InputFiles.folderOf(cart.program().toAbsolutePath());
        try {
            BasicFileAttributes attributes = Files.readAttributes(container, BasicFileAttributes.class);
            return new GamePlace(
                    container.toRealPath().toString(),
                    program,
                    isArchive,
                    inodeOf(container, attributes),
                    attributes.creationTime().toString());
        } catch (IOException e) {
            throw UserError.reading(container, e);
        }
    }

    private static String inodeOf(Path container, BasicFileAttributes attributes) {
        return System.getProperty("os.name").startsWith("Windows")
                ? WindowsFileId.of(container)
                : Objects.toString(attributes.fileKey(), "");
    }

    private static String nameInArchive(Path program) {
        Path absolute = program.toAbsolutePath().normalize();
        return InputFiles.relativeName(Objects.requireNonNull(absolute.getRoot()), absolute);
    }

    GamePlace withProgram(String other) {
        return new GamePlace(container, other, isArchive, inode, created);
    }

    boolean hasPathOf(GamePlace other) {
        return container.equals(other.container) && program.equals(other.program);
    }

    /** Whether the container is certainly the other's, perhaps renamed. An inode alone may have been reused. */
    boolean hasContainerOf(GamePlace other) {
        return inode.equals(other.inode) && created.equals(other.created);
    }

    /** Whether this is certainly a new folder. Where a file system has no creation times, they change with every edit. */
    boolean isNewFolderSince(GamePlace earlier) {
        return !isArchive && !created.equals(earlier.created) && (inode.isEmpty() || !inode.equals(earlier.inode));
    }

    /** The file that is named like this program, in the container of a cartridge. */
    Optional<Path> programIn(CartridgeFiles cart) {
        Path other = cart.program().toAbsolutePath();
        try {
            Path top = cart.isPacked() || cart.isBundled()
                    ? Objects.requireNonNull(other.getRoot())
                    : InputFiles.folderOf(other);
            return Optional.of(top.resolve(program)).filter(Files::isRegularFile);
        } catch (InvalidPathException fromAnotherSystem) {
            return Optional.empty();
        }
    }

    /** The program's folder within its archive. */
    String subfolder() {
        return program.substring(0, program.lastIndexOf('/') + 1);
    }

    boolean exists() {
        return isArchive ? new File(container).exists() : new File(container, program).exists();
    }
}
