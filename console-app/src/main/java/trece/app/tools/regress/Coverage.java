package trece.app.tools.regress;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.run.LoadedCartridge;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.SourceLine;

/** Counts how often each line's statements ran, summed over the tests of each program. */
final class Coverage {
    private final SortedMap<String, FileCoverage> files = new TreeMap<>();

    /** @param hiddenText the source, if it is in an archive or is a disassembly, and so in no file that a tool can read */
    private record FileCoverage(String name, @Nullable String hiddenText, SortedMap<Integer, Long> runs) {
        long linesReached() {
            return runs.values().stream().filter(count -> count > 0).count();
        }
    }

    synchronized void add(LoadedCartridge game, long[] hitsByLine) {
        coverageOf(game, game.source().main());
        game.cartridge().statementLines().stream().forEach(programLine -> {
            SourceLine line = game.source().locate(programLine);
            coverageOf(game, line.file()).runs().merge(line.number(), hitsByLine[programLine], Long::sum);
        });
    }

    private FileCoverage coverageOf(LoadedCartridge game, SourceFile source) {
        CartridgeFiles cart = game.cart();
        boolean hasSource = game.cartridge().hasSource();
        Path path = hasSource ? game.sources().pathOf(source) : cart.program();
        boolean packed = cart.isPacked() && path.startsWith(cart.folder());
        Path key = packed
                ? Path.of(cart.location(), InputFiles.relativeName(cart.folder(), path))
                : path.toAbsolutePath().normalize();
        String hiddenText = packed || !hasSource ? source.text() : null;
        return files.computeIfAbsent(
                key.toString(), unused -> new FileCoverage(source.name(), hiddenText, new TreeMap<>()));
    }

    /** For each source file, the share of lines that ran and a list of those that did not. */
    synchronized List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (FileCoverage file : files.values()) {
            int all = file.runs().size();
            long reached = file.linesReached();
            lines.add(file.name() + ": " + reached + " of " + all + " lines reached ("
                    + (all == 0 ? 100 : reached * 100 / all) + "%)");
            if (reached < all) {
                lines.add("  not reached: " + unreached(file.runs()));
            }
        }
        return lines;
    }

    /** Formats the unreached lines as ranges, which may span lines that have no statement. */
    private static String unreached(SortedMap<Integer, Long> runs) {
        StringJoiner ranges = new StringJoiner(", ");
        List<Map.Entry<Integer, Long>> lines = List.copyOf(runs.entrySet());
        int next = 0;
        while (next < lines.size()) {
            int first = next++;
            if (lines.get(first).getValue() == 0) {
                while (next < lines.size() && lines.get(next).getValue() == 0) {
                    next++;
                }
                ranges.add(lines.get(first).getKey()
                        + (next - first == 1 ? "" : "-" + lines.get(next - 1).getKey()));
            }
        }
        return ranges.toString();
    }

    /** A source that is in no file is written to a {@code sources} folder beside the report, since genhtml must read it. */
    synchronized void writeLcov(Path lcov) {
        StringBuilder text = new StringBuilder();
        files.forEach((key, file) -> {
            String path = key;
            if (file.hiddenText() != null) {
                Path copy = lcov.toAbsolutePath()
                        .resolveSibling("sources")
                        .resolve("%08x-%s.prg"
                                .formatted(key.hashCode(), InputFiles.slug(InputFiles.stem(Path.of(key)))));
                OutputFileWriter.write(copy, file.hiddenText());
                path = copy.toString();
            }
            text.append("TN:\nSF:" + path.replace('\n', ' ') + "\n");
            file.runs().forEach((line, count) -> text.append("DA:" + line + "," + count + "\n"));
            text.append("LF:" + file.runs().size() + "\nLH:" + file.linesReached() + "\nend_of_record\n");
        });
        OutputFileWriter.write(lcov, text.toString());
    }
}
