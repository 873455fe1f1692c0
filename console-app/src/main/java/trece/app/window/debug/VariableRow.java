package trece.app.window.debug;

/**
 * One row of a table of variables, copied on the emulation thread.
 *
 * @param path the names from the root to this variable, which identify the row across refreshes
 */
record VariableRow(String path, int depth, String name, String type, String value, Kind kind) {
    enum Kind {
        VARIABLE,
        FOLDED,
        UNFOLDED
    }
}
