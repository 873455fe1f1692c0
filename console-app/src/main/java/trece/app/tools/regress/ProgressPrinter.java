package trece.app.tools.regress;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import trece.app.io.Terminal;
import trece.app.tools.regress.TestResult.Outcome;
import trece.vm.core.text.ControlCharacters;

/** Prints results as they come. On a terminal, each test that passes takes the place of the one before. */
final class ProgressPrinter {
    private static final String CLEAR_LINE = "\r\u001B[K";
    private static final int RED = 31;
    private static final int GREEN = 32;
    private static final int YELLOW = 33;

    private final Terminal terminal;
    private final boolean fancy;
    private final int total;
    private int done;

    ProgressPrinter(Terminal terminal, int total) {
        this.terminal = terminal;
        this.total = total;
        fancy = terminal.showsColour();
    }

    synchronized void report(TestResult result) {
        done++;
        String label = switch (result.outcome()) {
            case PASSED -> coloured(GREEN, "ok");
            case UPDATED -> coloured(YELLOW, "updated");
            case FAILED -> coloured(RED, "FAILED");
            case ERROR -> coloured(RED, "ERROR");
        };
        terminal.printRaw((fancy ? CLEAR_LINE : "") + "[" + done + "/" + total + "] " + label + " ");
        String name = result.test().name();
        if (result.outcome() != Outcome.PASSED) {
            terminal.println(
                    (name + ": " + result.summary() + "\n" + result.details().indent(4)).strip());
        } else if (fancy) {
            terminal.printRaw(ControlCharacters.escape(name));
        } else {
            terminal.println(name);
        }
    }

    void finish(List<TestResult> results, Duration time) {
        long bad = results.stream().filter(TestResult::isBad).count();
        long updated = Outcome.UPDATED.countIn(results);
        String counts = (total - bad - updated) + " passed"
                + (updated > 0 ? ", " + updated + " updated" : "")
                + (bad > 0 ? ", " + bad + " failed" : "");
        terminal.printRaw((fancy ? CLEAR_LINE : "") + coloured(bad > 0 ? RED : GREEN, counts));
        terminal.println(String.format(Locale.ROOT, " in %.1f s", time.toMillis() / 1000.0));
    }

    private String coloured(int colour, String text) {
        return fancy ? "\u001B[" + colour + "m" + text + "\u001B[0m" : text;
    }
}
