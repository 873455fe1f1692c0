package trece.app.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;

/** Checks a command's output paths before the command does any work. */
public final class OutputPathChecker {
    /** Each file's role, such as "the program", keyed by the file's identity so that links to it match. */
    private final Map<Object, String> roles = new HashMap<>();

    /** Registers a file that must not be overwritten. */
    public void addInput(Path input, String role) {
        roles.put(identity(input), role);
    }

    /** Throws if the file is not writable or already has another role. A device may have any number of roles. */
    public void addOutput(Path output, String role) {
        if (Files.isDirectory(output)) {
            throw cannotWrite(output, "it is a folder");
        }
        if (Files.exists(output) && !Files.isRegularFile(output)) {
            return;
        }
        String other = roles.putIfAbsent(identity(output), role);
        if (other != null && !other.equals(role)) {
            throw cannotWrite(output, "it cannot be both " + other + " and " + role);
        }
        requireWritable(output);
    }

    /** Missing folders will be created, so this checks the nearest ancestor that exists. */
    private static void requireWritable(Path output) {
        Path file = output.toAbsolutePath();
        Path nearest = file;
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!nearest.equals(file) && !Files.isDirectory(nearest)) {
            throw cannotWrite(output, nearest + " is not a folder");
        }
        if (!Files.isWritable(nearest)) {
            throw cannotWrite(output, (nearest.equals(file) ? "it" : nearest) + " is read-only");
        }
    }

    private static Object identity(Path file) {
        try {
            Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            return key != null ? key : file.toRealPath();
        } catch (IOException absent) {
            return file.toAbsolutePath().normalize();
        }
    }

    private static UserError cannotWrite(Path output, String cause) {
        return new UserError("cannot write " + output + ": " + cause);
    }
}
