package trece.app.run;

import java.util.List;
import trece.vm.compiler.source.ProgramListing;
import trece.vm.host.RuntimeFault;
import trece.vm.host.RuntimeFault.Caller;

/** Formats a runtime error like a compile error: the location, the message, the source line, and then the callers. */
final class FaultFormatter {
    /** Runaway recursion has thousands of callers; only the innermost and the outermost are listed. */
    private static final int CALLERS_AT_EACH_END = 6;

    private static final int MAX_SOURCE_WIDTH = 160;

    private FaultFormatter() {}

    static String of(RuntimeFault fault, ProgramListing program) {
        List<Caller> callers = fault.callers();
        int line = callers.isEmpty() ? 0 : callers.get(0).line();
        StringBuilder report = new StringBuilder(program.place(line));
        report.append(": error ").append(fault.number()).append(": ").append(fault.message());
        String text = program.lines().locate(line).text().strip();
        if (!text.isEmpty()) {
            report.append("\n    ").append(text, 0, Math.min(text.length(), MAX_SOURCE_WIDTH));
        }
        int hidden = callers.size() - 2 * CALLERS_AT_EACH_END;
        for (int i = 0; i < callers.size(); i++) {
            if (i == CALLERS_AT_EACH_END && hidden > 1) {
                report.append("\n  ... ").append(hidden).append(" more");
                i += hidden;
            }
            Caller caller = callers.get(i);
            report.append(i == 0 ? "\n  in " : "\n  called by ")
                    .append(caller.name() + " (id " + caller.id() + ") at " + program.place(caller.line()));
        }
        return report.toString();
    }
}
