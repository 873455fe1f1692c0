package trece.vm.compiler.exe;

import java.util.List;
import java.util.Locale;

/** Prints the instructions of DIV's stack machine, one a line. The parts of a fused one share its address. */
final class InstructionListing {
    private InstructionListing() {}

    static String of(Executable executable, List<List<Instruction>> routines) {
        StringBuilder text = new StringBuilder();
        for (List<Instruction> routine : routines) {
            text.append(text.isEmpty() ? "" : "\n");
            for (Instruction instruction : routine) {
                String line = String.format(
                        Locale.ROOT,
                        "%7d  %-16s %s",
                        instruction.address(),
                        instruction.opcode().mnemonic(),
                        operand(executable, instruction));
                text.append(line.stripTrailing()).append('\n');
            }
        }
        return text.toString();
    }

    private static String operand(Executable executable, Instruction instruction) {
        String builtin = instruction.kind() == Opcode.Kind.BUILTIN
                ? BuiltinNumbers.name(instruction.operand(), executable.header().isDiv1())
                : null;
        if (builtin != null) {
            return builtin;
        }
        return instruction.kind().hasOperand ? Integer.toString(instruction.operand()) : "";
    }
}
