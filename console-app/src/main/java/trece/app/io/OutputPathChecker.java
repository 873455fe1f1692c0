package trece.app.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks a command's output paths before the command does any work. */
public final class OutputPathChecker {
    private record ExistingFile(Path path, String role) {}

    /** By size, so that a file is compared only with those that could be the same one. */
    private final Map<Long, List<ExistingFile>> existing = new HashMap<>();

    /** The role of each file that does not exist yet, by its path with links resolved. */
    private final Map<Path, String> planned = new HashMap<>();

    /** Registers a file that must not be overwritten. */
    public void addInput(Path input, String role) {
        if (Files.exists(input)) {
            sameSizeAs(input).add(new ExistingFile(input, role));
        } else {
            planned.put(resolveLinks(input), role);
        }
    }

    /** Throws if the file is not writable or already has another role. A device may have any number of roles. */
    public void addOutput(Path output, String role) {
        if (Files.isDirectory(output)) {
            throw cannotWrite(output, "it is a folder");
        }
        if (Files.exists(output) && !Files.isRegularFile(output)) {
            return;
        }
        String other = Files.exists(output) ? roleOfExisting(output) : planned.get(resolveLinks(output));
        if (other != null && !other.equals(role)) {
            throw cannotWrite(output, "it cannot be both " + other + " and " + role);
        }
        requireWritable(output);
        addInput(output, role);
    }

    /** {@link Files#isSameFile} also recognises hard links, on every platform. */
    private @Nullable String roleOfExisting(Path file) {
        for (ExistingFile other : sameSizeAs(file)) {
            try {
                if (Files.isSameFile(file, other.path())) {
                    return other.role();
                }
            } catch (IOException e) {
                Log.exception(e);
            }
        }
        return null;
    }

    private List<ExistingFile> sameSizeAs(Path file) {
        try {
            return existing.computeIfAbsent(Files.size(file), size -> new ArrayList<>());
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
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

    private static Path resolveLinks(Path file) {
        Path absolute = file.toAbsolutePath();
        Path parent = absolute.getParent();
        try {
            return absolute.toRealPath();
        } catch (IOException absent) {
            return parent == null
                    ? absolute
                    : resolveLinks(parent).resolve(InputFiles.name(absolute)).normalize();
        }
    }

    private static UserError cannotWrite(Path output, String cause) {
        return new UserError("cannot write " + output + ": " + cause);
    }
}
