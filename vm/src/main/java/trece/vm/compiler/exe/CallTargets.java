package trece.vm.compiler.exe;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.source.CompileException;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.hook.ExternalFunction;

/**
 * Resolves the operands of {@code call}, {@code builtin} and {@code external}. The code does not state their arities.
 */
final class CallTargets {
    private final Executable executable;
    private final BuiltinTable builtins;
    private final List<ExternalFunction> externals;
    private final Map<Integer, RoutineCode> routinesByAddress = new HashMap<>();

    CallTargets(
            Executable executable,
            List<RoutineCode> routines,
            BuiltinTable builtins,
            List<ExternalFunction> externals) {
        this.executable = executable;
        this.builtins = builtins;
        this.externals = externals;
        for (RoutineCode routine : routines.subList(1, routines.size())) {
            routinesByAddress.put(routine.address(), routine);
        }
    }

    RoutineCode routine(Instruction call) throws CompileException {
        RoutineCode routine = routinesByAddress.get(call.operand());
        if (routine == null) {
            throw executable.badCode(call.address(), "it calls " + call.operand() + ", where no process starts");
        }
        return routine;
    }

    BuiltinDeclaration builtin(Instruction call) throws CompileException {
        String name = BuiltinNumbers.name(call.operand(), executable.header().isDiv1());
        BuiltinDeclaration builtin = name == null ? null : builtins.function(name);
        if (builtin == null) {
            throw executable.badCode(call.address(), "DIV has no built-in number " + call.operand());
        }
        return builtin;
    }

    ExternalFunction external(Instruction call) throws CompileException {
        if (call.operand() < 0 || call.operand() >= externals.size()) {
            throw executable.badCode(
                    call.address(),
                    "it calls imported function number " + call.operand() + ", counting from 0, and its modules have "
                            + externals.size());
        }
        return externals.get(call.operand());
    }

    /** One of the built-ins that implement string operators and the checks of {@code --strict}. */
    BuiltinDeclaration operator(String name) {
        return builtins.operator(name);
    }
}
