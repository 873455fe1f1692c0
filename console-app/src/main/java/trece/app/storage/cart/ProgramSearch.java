package trece.app.storage.cart;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.storage.archive.InstallerArchive;
import trece.app.storage.cart.ProgramTieBreaker.Candidate;
import trece.vm.compiler.exe.ExecutableHeader;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.text.EditDistance;

/**
 * Finds every program below a folder, and ranks them by how likely each is to be the game: first those that are not a
 * setup program, a test or an editor; then those named most like the folder; then the largest.
 */
final class ProgramSearch {
    /** Limits the search, because the folder may be a whole home folder. */
    private static final int MAX_ENTRIES = 50_000;

    /** Limits how much of the programs is read, because a small zip can inflate to gigabytes. */
    private static final int MAX_BYTES_READ = 64 * InputFiles.MEGABYTE;

    /** In English and in Spanish, as most of DIV's users wrote. */
    private static final Pattern TOOL_WORD =
            Pattern.compile("setup|instal|config|(?<!con|fas|la|grea)test|prueba|(?<!cr)edit|\\btools?\\b");

    private static final Pattern PROGRAM_HEADER =
            Pattern.compile("(?im)^[^\\w\\n]*(compiler_options[^;]{0,500};\\s{0,500})?program\\b");
    private static final Pattern SETUP_HEADER = Pattern.compile("(?im)^[^\\w\\n]*setup_program\\b");

    /** Shorter names are inside a folder's name by chance. */
    private static final int MIN_MATCHING_LENGTH = 3;

    private record Ranked(Candidate candidate, boolean isTool, double likeness, boolean hasSource) {}

    private final Path top;
    private final String topName;
    private long bytesRead;

    private ProgramSearch(Path top) {
        this.top = top;
        topName = InputFiles.slug(ProgramPrecedence.nameOf(top));
    }

    static List<Candidate> candidatesIn(Path top) {
        ProgramSearch search = new ProgramSearch(top);
        List<Path> files = search.files();
        Set<String> sources = files.stream()
                .filter(file -> InputFiles.hasExtension(file, CartridgeFiles.PROGRAM_EXTENSION))
                .map(search::withoutExtension)
                .collect(Collectors.toSet());
        return files.stream()
                .flatMap(file -> search.rank(file, sources).stream())
                .sorted(Comparator.comparing(Ranked::isTool)
                        .thenComparingDouble(ranked -> -ranked.likeness())
                        .thenComparing(Ranked::hasSource)
                        .thenComparingLong(ranked -> -ranked.candidate().size()))
                .map(Ranked::candidate)
                .toList();
    }

    /** Shallowest first. Hidden and unreadable folders, and links to folders, are skipped. */
    private List<Path> files() {
        List<Path> files = new ArrayList<>();
        Queue<Path> folders = new ArrayDeque<>(List.of(top));
        for (int seen = 0; seen < MAX_ENTRIES && !folders.isEmpty(); ) {
            for (Path entry : InputFiles.list(folders.remove())) {
                seen++;
                if (InputFiles.name(entry).startsWith(".") || !Files.isReadable(entry)) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    folders.add(entry);
                } else if (Files.isRegularFile(entry)) {
                    files.add(entry);
                }
            }
        }
        return files;
    }

    /** Empty if the file is no program: a source without a header is only part of one. */
    private Optional<Ranked> rank(Path file, Set<String> sources) {
        if (bytesRead > MAX_BYTES_READ) {
            return Optional.empty();
        }
        try {
            if (InputFiles.hasExtension(file, CartridgeFiles.PROGRAM_EXTENSION)) {
                String text =
                        SourceFile.of("", startOf(file, SourceFile.MAX_LENGTH)).text();
                // This is much faster than the patterns, which are tried at every line.
                if (!text.toLowerCase(Locale.ROOT).contains("program")) {
                    return Optional.empty();
                }
                boolean isSetup = SETUP_HEADER.matcher(text).find();
                return isSetup || PROGRAM_HEADER.matcher(text).find()
                        ? Optional.of(ranked(file, isSetup, false))
                        : Optional.empty();
            }
            if (InputFiles.hasExtension(file, ProgramPrecedence.COMPILED_EXTENSION)) {
                ExecutableHeader header = ExecutableHeader.find(startOf(file, ExecutableHeader.SEARCH_BYTES));
                return header == null
                        ? Optional.empty()
                        : Optional.of(ranked(file, header.isSetupProgram(), sources.contains(withoutExtension(file))));
            }
            return InputFiles.hasExtension(file, InstallerArchive.EXTENSION)
                    ? Optional.of(ranked(file, true, false))
                    : Optional.empty();
        } catch (IOException | UserError unreadable) {
            Log.exception(unreadable);
            return Optional.empty();
        }
    }

    /** A read that fails counts as the whole limit. */
    private byte[] startOf(Path file, int limit) throws IOException {
        bytesRead += limit;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] start = in.readNBytes(limit);
            bytesRead -= limit - start.length;
            return start;
        }
    }

    private Ranked ranked(Path file, boolean isSetup, boolean hasSource) throws IOException {
        boolean isTool = isSetup
                || TOOL_WORD
                        .matcher(InputFiles.slug(withoutExtension(file)))
                        .results()
                        .anyMatch(word -> !topName.contains(word.group()));
        Candidate candidate = new Candidate(InputFiles.relativeName(top, file), Files.size(file));
        return new Ranked(candidate, isTool, likenessToFolder(InputFiles.stem(file)), hasSource);
    }

    /** From 1 for the folder's own name, through part of it or a near spelling, to 0 for an unrelated name. */
    private double likenessToFolder(String stem) {
        String name = InputFiles.slug(stem).replace("-", "");
        String folder = topName.replace("-", "");
        int shorter = Math.min(name.length(), folder.length());
        if (shorter < MIN_MATCHING_LENGTH) {
            return shorter > 0 && name.equals(folder) ? 1 : 0;
        }
        double likeness = 1 - (double) EditDistance.distance(name, folder) / Math.max(name.length(), folder.length());
        return folder.contains(name) || name.contains(folder) || likeness > 0.5 ? likeness : 0;
    }

    private String withoutExtension(Path file) {
        return InputFiles.relativeName(top, file.resolveSibling(InputFiles.stem(file)))
                .toLowerCase(Locale.ROOT);
    }
}
