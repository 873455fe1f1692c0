package trece.app.window.debug;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import trece.app.emulation.Breakpoint;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.inspect.WatchExpression;

class BreakpointSetTest {
    private final List<Breakpoint> sent = new ArrayList<>();
    private final BreakpointSet breakpoints = new BreakpointSet(all -> {
        sent.clear();
        sent.addAll(all);
    });

    private static ProgramSource withMainOf(int lines) {
        ProgramSource source = ProgramSource.of(SourceFile.of("main.prg", "\n".repeat(lines - 1) + "END"));
        source.add(SourceFile.of("ship.prg", "1\n2\n3"));
        return source;
    }

    @Test
    void aBreakpointKeepsItsFileLineAndConditionWhenAnotherFileGrows() {
        WatchExpression condition = WatchExpression.parse("x > 1");
        breakpoints.load(withMainOf(5), List.of(2, 7));
        breakpoints.set(new Breakpoint(7, condition));

        breakpoints.load(withMainOf(9), List.of(2, 7, 11));

        assertThat(sent).containsExactly(new Breakpoint(11, condition));
    }

    @Test
    void aBreakpointMovesToTheNextStatementButNotIntoAnotherFile() {
        breakpoints.load(withMainOf(5), List.of(2, 7));

        breakpoints.toggle(1);
        breakpoints.toggle(4);

        assertThat(sent).containsExactly(new Breakpoint(2, null));
    }
}
