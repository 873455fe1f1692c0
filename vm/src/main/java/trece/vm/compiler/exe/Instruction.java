package trece.vm.compiler.exe;

/**
 * A decoded instruction. The parts of a fused instruction all have its address.
 *
 * @param operand 0 if the opcode takes none
 */
record Instruction(int address, Opcode opcode, int operand) {
    Opcode.Kind kind() {
        return opcode.kind();
    }
}
