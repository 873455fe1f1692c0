package trece.app.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.Map;

/** Checks the files that a command is to write, before it has done any work or touched any of them. */
public final class OutputPathChecker {
    /** What each file is to the command, whatever name or link it goes by. */
    private final Map<Object, String> roles = new HashMap<>();

    /** Notes a file that must not be written over. */
    public void addInput(Path input, String role) {
        roles.put(identity(input), role);
    }

    /** Refuses a file that cannot be written, or that has another role already. A device may have any number. */
    public void addOutput(Path output, String role) {
        if (Files.isDirectory(output)) {
            throw refusal(output, "it is a folder");
        }
        if (Files.exists(output) && !Files.isRegularFile(output)) {
            return;
        }
        String other = roles.putIfAbsent(identity(output), role);
        if (other != null && !other.equals(role)) {
            throw refusal(output, "it cannot be both " + other + " and " + role);
        }
        requireWritable(output);
    }

    /** Missing folders will be made, so it is the nearest thing that exists that decides. */
    private static void requireWritable(Path output) {
        Path file = output.toAbsolutePath();
        Path nearest = file;
        while (!Files.exists(nearest) && nearest.getParent() != null) {
            nearest = nearest.getParent();
        }
        if (!nearest.equals(file) && !Files.isDirectory(nearest)) {
            throw refusal(output, nearest + " is not a folder");
        }
        if (!Files.isWritable(nearest)) {
            throw refusal(output, (nearest.equals(file) ? "it" : nearest) + " is read-only");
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

    private static UserError refusal(Path output, String cause) {
        return new UserError("cannot write " + output + ": " + cause);
    }
}
