package trece.vm.compiler.exe;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.exe.Opcode.Kind;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.source.CompileException;

/**
 * The instructions of one routine, split into its prologue and its body.
 *
 * @param index its place in the program
 * @param prologue what follows {@code type}, {@code function} and {@code arity}: the imports, the stores of the
 *     arguments and the starting values of the privates
 */
record RoutineCode(
        int index,
        int address,
        Routine.Kind kind,
        int type,
        int arity,
        List<Instruction> prologue,
        List<Instruction> body) {

    static RoutineCode of(Executable executable, int index, List<Instruction> instructions) throws CompileException {
        Instruction start = instructions.get(0);
        if (instructions.get(instructions.size() - 1).kind() != Kind.RETURN) {
            throw executable.badCode(start.address(), "this routine does not end with a return");
        }
        List<Instruction> code = index == 0 ? withoutImplicitFrame(executable, instructions) : instructions;
        int at = 1;
        Routine.Kind kind = index == 0 ? Routine.Kind.MAIN : Routine.Kind.PROCESS;
        if (index > 0 && code.get(at).kind() == Kind.FUNCTION) {
            kind = Routine.Kind.FUNCTION;
            at++;
        }
        int arity = code.get(at).kind() == Kind.ARITY ? code.get(at++).operand() : 0;
        if (arity < 0 || arity > (index == 0 ? 0 : Routine.MAX_PARAMETERS)) {
            throw executable.badCode(start.address(), "this routine cannot take " + arity + " arguments");
        }
        int end = prologueEnd(code);
        return new RoutineCode(
                index,
                start.address(),
                kind,
                start.operand(),
                arity,
                code.subList(at, end),
                code.subList(end, code.size()));
    }

    /** The file holds no names, so a routine is called after its kind and its address. */
    String name() {
        return switch (kind) {
            case MAIN -> "main";
            case PROCESS -> "process_" + address;
            case FUNCTION -> "function_" + address;
        };
    }

    /** The scheduler performs the FRAME with which every program starts. DIV 1 put it before the privates. */
    private static List<Instruction> withoutImplicitFrame(Executable executable, List<Instruction> main)
            throws CompileException {
        int frame = executable.header().isDiv1() ? 1 : prologueEnd(main);
        if (main.get(frame).kind() != Kind.FRAME) {
            throw executable.badCode(main.get(frame).address(), "the main program does not start with a frame");
        }
        List<Instruction> code = new ArrayList<>(main);
        code.remove(frame);
        return code;
    }

    private static int prologueEnd(List<Instruction> code) {
        int end = code.size();
        while (!code.get(end - 1).kind().belongsToPrologue()) {
            end--;
        }
        return end;
    }
}
