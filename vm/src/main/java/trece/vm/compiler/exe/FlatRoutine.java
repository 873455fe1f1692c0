package trece.vm.compiler.exe;

import java.util.List;
import trece.vm.compiler.ir.Expr;

/**
 * A routine whose expressions are trees, and whose control flow is still gotos.
 *
 * @param line that of its heading in the disassembly; the statements follow it
 * @param stores for each argument, the expression that stores it in its parameter
 */
record FlatRoutine(RoutineCode code, int line, PrologueReader prologue, List<Expr> stores, List<FlatStatement> body) {}
