package trece.app.tools.regress;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import trece.app.run.LoadedCartridge;

/** How often the statements of each line ran, over all the tests of each program. */
final class Coverage {
    private final SortedMap<String, Program> programs = new TreeMap<>();

    private record Program(String name, SortedMap<Integer, Long> runs) {
        long linesReached() {
            return runs.values().stream().filter(count -> count > 0).count();
        }
    }

    synchronized void add(LoadedCartridge game, long[] hitsByLine) {
        Path file = game.cart().isPacked()
                ? Path.of(game.cart().location(), game.source().name())
                : game.cart().program().toAbsolutePath().normalize();
        Program program = programs.computeIfAbsent(
                file.toString(), key -> new Program(game.source().name(), new TreeMap<>()));
        game.cartridge().statementLines().stream()
                .forEach(line -> program.runs().merge(line, hitsByLine[line], Long::sum));
    }

    /** For each program, its share of lines that ran and a list of the others. */
    synchronized List<String> summary() {
        List<String> lines = new ArrayList<>();
        for (Program program : programs.values()) {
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

    /** A range goes on across lines that hold no statement. */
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

    synchronized String lcov() {
        StringBuilder text = new StringBuilder();
        programs.forEach((file, program) -> {
            text.append("TN:\nSF:" + file.replace('\n', ' ') + "\n");
            program.runs().forEach((line, count) -> text.append("DA:" + line + "," + count + "\n"));
            text.append("LF:" + program.runs().size() + "\nLH:" + program.linesReached() + "\nend_of_record\n");
        });
        return text.toString();
    }
}
