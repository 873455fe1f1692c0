package trece.app.window.debug;

/**
 * One line of a table of variables, copied on the console's thread.
 *
 * @param path the names from the top down to this one, which stay the same from one look to the next
 */
record VariableRow(String path, int depth, String name, String type, String value, Kind kind) {
    enum Kind {
        VARIABLE,
        FOLDED,
        UNFOLDED
    }
}
