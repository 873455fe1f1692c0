package trece.vm.host;

import java.util.List;

/**
 * A runtime error.
 *
 * @param number DIV's number for it
 * @param callers the process at fault, then the one that called it, and so on; empty if none was running
 */
public record RuntimeFault(int number, String message, List<Caller> callers) {
    /** Errors below 100 leave nothing to carry on with. */
    public boolean canBeIgnored() {
        return number >= 100;
    }

    /** A process and its current line. The lines of included files are numbered on from those of the main file. */
    public record Caller(String name, int id, int line) {}
}
