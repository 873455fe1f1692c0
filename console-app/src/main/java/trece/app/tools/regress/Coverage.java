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
import trece.vm.compiler.source.SourceFile;

/** Counts how often each line's statements ran, summed over the tests of each program. */
final class Coverage {
    private final SortedMap<String, ProgramCoverage> programs = new TreeMap<>();

    /** @param hiddenText the source, if it is in an archive or is a disassembly, and so in no file that a tool can read */
    private record ProgramCoverage(String name, @Nullable String hiddenText, SortedMap<Integer, Long> runs) {
        long linesReached() {
            return runs.values().stream().filter(count -> count > 0).count();
        }
    }

    synchronized void add(LoadedCartridge game, long[] hitsByLine) {
        Path file = game.cart().isPacked()
                ? Path.of(
                        game.cart().location(),
                        InputFiles.relativeName(
                                game.cart().folder(), game.cart().program()))
                : game.cart().program().toAbsolutePath().normalize();
        ProgramCoverage program = programs.computeIfAbsent(
                file.toString(),
                key -> new ProgramCoverage(
                        game.source().name(),
                        game.cart().isPacked() || !(game.cartridge().text() instanceof SourceFile)
                                ? game.source().text()
                                : null,
                        new TreeMap<>()));
        game.cartridge().statementLines().stream()
                .forEach(line -> program.runs().merge(line, hitsByLine[line], Long::sum));
    }

    /** For each program, the share of lines that ran and a list of those that did not. */
    synchronized List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (ProgramCoverage program : programs.values()) {
            int all = program.runs().size();
            long reached = program.linesReached();
            lines.add(program.name() + ": " + reached + " of " + all + " lines reached ("
                    + (all == 0 ? 100 : reached * 100 / all) + "%)");
            if (reached < all) {
                lines.add("  not reached: " + unreached(program.runs()));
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
        programs.forEach((key, program) -> {
            String file = key;
            if (program.hiddenText() != null) {
                Path copy = lcov.toAbsolutePath()
                        .resolveSibling("sources")
                        .resolve("%08x-%s.prg"
                                .formatted(key.hashCode(), InputFiles.slug(InputFiles.stem(Path.of(key)))));
                OutputFileWriter.write(copy, program.hiddenText());
                file = copy.toString();
            }
            text.append("TN:\nSF:" + file.replace('\n', ' ') + "\n");
            program.runs().forEach((line, count) -> text.append("DA:" + line + "," + count + "\n"));
            text.append("LF:" + program.runs().size() + "\nLH:" + program.linesReached() + "\nend_of_record\n");
        });
        OutputFileWriter.write(lcov, text.toString());
    }
}
