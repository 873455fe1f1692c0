package trece.vm.compiler.exe;

import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;

/**
 * A statement of a routine whose control flow is still gotos. Each is one line of the disassembly.
 *
 * @param address that of its first instruction
 * @param target the index of the statement that it may jump to, or {@link #NO_TARGET}
 */
record FlatStatement(
        Kind kind, int address, int line, @Nullable Expr value, int target) {
    static final int NO_TARGET = -1;

    enum Kind {
        EVALUATE,
        /** Keeps the value of a SWITCH, which the tests of its labels read as {@code Temp(0)}. */
        SWITCH,
        /** Jumps, unless it has a value and that is true. */
        GOTO,
        /** The original jumps, and the copy goes on with the next statement. */
        CLONE,
        FRAME,
        RETURN,
        DEBUG
    }

    boolean isUnconditionalGoto() {
        return kind == Kind.GOTO && value == null;
    }

    boolean fallsThrough() {
        return !isUnconditionalGoto() && kind != Kind.RETURN;
    }

    FlatStatement withTarget(int other) {
        return new FlatStatement(kind, address, line, value, other);
    }
}
