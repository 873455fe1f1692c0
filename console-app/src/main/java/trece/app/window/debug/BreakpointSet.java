package trece.app.window.debug;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.Breakpoint;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.SourceLine;

/** The breakpoints of the program that the debugger shows, by program line. */
final class BreakpointSet {
    private final Consumer<Collection<Breakpoint>> changed;
    private final Map<Integer, Breakpoint> byLine = new TreeMap<>();
    private NavigableSet<Integer> statementLines = new TreeSet<>();
    private ProgramSource source = ProgramSource.of(SourceFile.of("", ""));

    BreakpointSet(Consumer<Collection<Breakpoint>> changed) {
        this.changed = changed;
    }

    /** Each breakpoint keeps its file and line through a restart, or moves on to the next statement. */
    void load(ProgramSource newSource, List<Integer> statements) {
        ProgramSource oldSource = source;
        List<Breakpoint> old = List.copyOf(byLine.values());
        source = newSource;
        statementLines = new TreeSet<>(statements);
        byLine.clear();
        for (Breakpoint breakpoint : old) {
            SourceLine was = oldSource.locate(breakpoint.line());
            for (ProgramSource.Part part : source.parts()) {
                if (part.file().name().equals(was.file().name())
                        && was.number() <= part.file().lineCount()) {
                    statementAt(part.lineBase() + was.number())
                            .ifPresent(line -> byLine.put(line, new Breakpoint(line, breakpoint.condition())));
                }
            }
        }
        changed.accept(byLine.values());
    }

    @Nullable
    Breakpoint at(int line) {
        return byLine.get(line);
    }

    /** The first line that has a statement, from this one to the end of its file. */
    OptionalInt statementAt(int line) {
        Integer found = statementLines.ceiling(line);
        return found != null && source.partOfLine(found).equals(source.partOfLine(line))
                ? OptionalInt.of(found)
                : OptionalInt.empty();
    }

    void toggle(int wanted) {
        statementAt(wanted).ifPresent(line -> {
            if (byLine.remove(line) == null) {
                byLine.put(line, new Breakpoint(line, null));
            }
            changed.accept(byLine.values());
        });
    }

    void set(Breakpoint breakpoint) {
        byLine.put(breakpoint.line(), breakpoint);
        changed.accept(byLine.values());
    }
}
