package trece.app.storage.asset;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.KeyValueLine;
import trece.app.io.Sha256;

/**
 * What the last build of a cartridge's assets read and wrote, as SHA-256 digests. Staleness is judged by contents, not
 * by dates, so a copied or freshly cloned folder is not built again.
 *
 * @param digests by {@code "recipes"}, {@code "source NAME"} or {@code "output NAME"}
 */
record BuildStamp(Map<String, String> digests) {
    static final String FILE_NAME = ".trece-assets";

    private static final String RECIPES = "recipes";
    private static final String SOURCE = "source ";
    private static final String OUTPUT = "output ";
    private static final String ABSENT = "absent";
    private static final int MAX_FILE_BYTES = 64 * InputFiles.MEGABYTE;

    /** The stamp of a folder. It is empty if there is none, and a line that cannot be understood makes it stale. */
    static BuildStamp read(Path folder) {
        Map<String, String> digests = new LinkedHashMap<>();
        Path file = folder.resolve(FILE_NAME);
        if (Files.isRegularFile(file)) {
            for (KeyValueLine line : KeyValueLine.readAll(file, file.toString(), MAX_FILE_BYTES)) {
                digests.put(line.value(), line.text().split(" ", 2)[0]);
            }
        }
        return new BuildStamp(digests);
    }

    /** The stamp of sources with these digests, and of the outputs as they are now. */
    static BuildStamp of(Path folder, List<KeyValueLine> recipes, Map<Path, String> sources, Collection<Path> outputs) {
        Map<String, String> digests = new LinkedHashMap<>();
        digests.put(RECIPES, digestOfLines(recipes.stream().map(KeyValueLine::text)));
        sources.forEach((file, digest) -> digests.put(SOURCE + InputFiles.relativeName(folder, file), digest));
        outputs.forEach(file -> digests.put(OUTPUT + InputFiles.relativeName(folder, file), digestOf(file)));
        return new BuildStamp(digests);
    }

    /** Whether the recipes, the sources and the outputs are all as they were. */
    boolean isCurrent(Path folder, List<KeyValueLine> recipes, List<Path> outputs) {
        Map<Path, String> sources = new HashMap<>();
        sources(folder).forEach(file -> sources.put(file, digestOf(file)));
        return equals(of(folder, recipes, sources, outputs));
    }

    List<Path> sources(Path folder) {
        return files(folder, SOURCE);
    }

    List<Path> outputs(Path folder) {
        return files(folder, OUTPUT);
    }

    private List<Path> files(Path folder, String role) {
        return digests.keySet().stream()
                .filter(key -> key.startsWith(role))
                .map(key -> key.substring(role.length()))
                .filter(InputFiles::isSafeRelativePath)
                .map(name -> folder.resolve(InputFiles.path(name)))
                .toList();
    }

    /** Whether a file is exactly as the last build wrote it. */
    boolean wrote(Path folder, Path output) {
        return digestOf(output).equals(digests.get(OUTPUT + InputFiles.relativeName(folder, output)));
    }

    String text() {
        StringBuilder text = new StringBuilder("# Written by Trece, to tell which assets are up to date.\n");
        digests.forEach((key, digest) -> text.append(KeyValueLine.format(digest, key)));
        return text.toString();
    }

    /** A folder's digest is that of the names of its pictures. */
    static String digestOf(Path file) {
        if (Files.isDirectory(file)) {
            return digestOfLines(PngImporter.picturesOf(file).stream().map(InputFiles::name));
        }
        return Files.isRegularFile(file) ? Sha256.hexOf(InputFiles.read(file, MAX_FILE_BYTES)) : ABSENT;
    }

    private static String digestOfLines(Stream<String> lines) {
        return Sha256.hexOf(lines.collect(Collectors.joining("\n")).getBytes(StandardCharsets.UTF_8));
    }
}
