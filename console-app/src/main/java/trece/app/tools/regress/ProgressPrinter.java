package trece.app.tools.regress;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import trece.app.io.Terminal;
import trece.app.tools.regress.TestResult.Outcome;
import trece.vm.core.text.ControlCharacters;

/** Prints each result as its test finishes. On a terminal, a passed test's line is overwritten by the next. */
final class ProgressPrinter {
    private static final String CLEAR_LINE = "\r\u001B[K";
    private static final int RED = 31;
    private static final int GREEN = 32;
    private static final int YELLOW = 33;

    private final Terminal terminal;
    private final boolean useAnsi;
    private final int total;
    private int done;

    ProgressPrinter(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
        useAnsi = terminal.supportsColour();
    }

    synchronized void report(TestResult result) {
        done++;
        String label = switch (result.outcome()) {
            case PASSED -> coloured(GREEN, "ok");
            case UPDATED -> coloured(YELLOW, "updated");
            case FAILED -> coloured(RED, "FAILED");
            case ERROR -> coloured(RED, "ERROR");
        };
        terminal.printRaw((useAnsi ? CLEAR_LINE : "") + "[" + done + "/" + total + "] " + label + " ");
        String name = result.test().name();
        if (result.outcome() != Outcome.PASSED) {
            terminal.println(
                    (name + ": " + result.summary() + "\n" + result.details().indent(4)).strip());
        } else if (useAnsi) {
            terminal.printRaw(ControlCharacters.escape(name));
        } else {
            terminal.println(name);
        }
    }

    void finish(List<TestResult> results, Duration time) {
        long failed = results.stream().filter(TestResult::isFailure).count();
        long updated = Outcome.UPDATED.countIn(results);
        String counts = (total - failed - updated) + " passed"
                + (updated > 0 ? ", " + updated + " updated" : "")
                + (failed > 0 ? ", " + failed + " failed" : "");
        terminal.printRaw((useAnsi ? CLEAR_LINE : "") + coloured(failed > 0 ? RED : GREEN, counts));
        terminal.println(String.format(Locale.ROOT, " in %.1f s", time.toMillis() / 1000.0));
    }

    private String coloured(int colour, String text) {
        return useAnsi ? "\u001B[" + colour + "m" + text + "\u001B[0m" : text;
    }
}
