package trece.vm.compiler.ir;

import java.util.List;

/**
 * The main program, a PROCESS or a FUNCTION.
 *
 * @param type the value of {@code TYPE name}
 * @param parameters the initial values of the parameters that are new names, which follow the locals in the record:
 *     zeros and string headers, set before the prologue
 * @param prologue stores each argument, {@code Temp(0)} onwards, into its parameter
 * @param privates the initial values of the other privates, which follow those and are set after the prologue
 * @param endLine the line of the closing END
 */
public record Routine(
        String name,
        Kind kind,
        int type,
        int arity,
        DataSegment parameters,
        List<Expr> prologue,
        DataSegment privates,
        List<Stmt> body,
        int line,
        int endLine) {
    /** A JVM method has at most 255 parameters, and generated code needs a few of its own. */
    public static final int MAX_PARAMETERS = 200;

    public enum Kind {
        MAIN,
        PROCESS,
        FUNCTION
    }
}
