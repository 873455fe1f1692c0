package trece.app.storage.replay;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.vm.core.files.Drafts;

/**
 * A copy of a save folder.
 *
 * @param contents each file in Base64, by its name; a folder's name ends with {@code /}
 */
public record SaveFolderCopy(SortedMap<String, String> contents) {
    public static final SaveFolderCopy NONE = new SaveFolderCopy(new TreeMap<>());

    /** The backups of overwritten saves, which no run depends on. */
    private static final String BACKUPS = ".trece-replaced";

    /** Half of a replay's size limit, which leaves room for Base64 and the input. */
    private static final int MAX_BYTES = 16 * InputFiles.MEGABYTE;

    private static final int MAX_FILES = 10_000;
    private static final int MAX_NAME_LENGTH = 1024;

    public SaveFolderCopy {
        contents = Collections.unmodifiableSortedMap(new TreeMap<>(contents));
        if (contents.size() > MAX_FILES) {
            throw new IllegalArgumentException("a save folder holds at most " + MAX_FILES + " files");
        }
        contents.forEach(SaveFolderCopy::check);
    }

    /** Throws an {@link IllegalArgumentException} if the name leaves the folder or the Base64 is invalid. */
    static void check(String name, String base64) {
        if (name.length() > MAX_NAME_LENGTH
                || !InputFiles.isSafeRelativePath(name.endsWith("/") ? name + "file" : name)) {
            throw new IllegalArgumentException("a saved file's name leaves the save folder");
        }
        byte[] unused = Base64.getDecoder().decode(base64);
    }

    /** Copies a folder, which need not exist, and those files of its siblings that it lacks. Links are left out. */
    public static SaveFolderCopy of(Path folder, List<Path> siblings) {
        Copier copier = new Copier();
        copier.addFolder(folder, "", true);
        siblings.forEach(sibling -> copier.addFolder(sibling, "", false));
        return new SaveFolderCopy(copier.contents);
    }

    private static final class Copier {
        final SortedMap<String, String> contents = new TreeMap<>();

        /** The name of each entry, by its lower-case form: a sibling's names are matched ignoring case. */
        private final Map<String, String> names = new HashMap<>();

        private long bytes;

        void addFolder(Path folder, String prefix, boolean own) {
            for (Path entry : Files.isDirectory(folder) ? InputFiles.list(folder) : List.<Path>of()) {
                String last = InputFiles.name(entry);
                boolean hidden = own ? last.equals(BACKUPS) || Drafts.isDraft(last) : last.startsWith(".trece");
                if (!hidden && InputFiles.isSafeRelativePath(last)) {
                    add(entry, prefix + last, own);
                }
                if (bytes > MAX_BYTES || contents.size() > MAX_FILES) {
                    throw new UserError(folder + " holds more than " + MAX_BYTES / InputFiles.MEGABYTE + " MB or "
                            + MAX_FILES + " files");
                }
            }
        }

        private void add(Path entry, String name, boolean own) {
            String earlier = names.putIfAbsent(name.toLowerCase(Locale.ROOT), name);
            boolean isNew = own || earlier == null;
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && (isNew || contents.containsKey(earlier + "/"))) {
                String prefix = (isNew ? name : earlier) + "/";
                contents.put(prefix, "");
                addFolder(entry, prefix, own);
            } else if (isNew && Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                byte[] file = InputFiles.read(entry, MAX_BYTES);
                contents.put(name, Base64.getEncoder().encodeToString(file));
                bytes += file.length;
            }
        }
    }

    /** Writes the files into a temporary folder. */
    public void copyTo(Path folder) {
        contents.forEach((name, base64) -> {
            try {
                Path file = folder.resolve(name);
                if (name.endsWith("/")) {
                    Files.createDirectories(file);
                } else {
                    OutputFileWriter.createParentFolders(file);
                    Files.write(file, Base64.getDecoder().decode(base64));
                }
            } catch (IOException e) {
                throw UserError.writing("the saved file " + name, e);
            } catch (InvalidPathException e) {
                throw new UserError("cannot write the saved file " + name + ": " + e.getReason(), e);
            }
        });
    }
}
