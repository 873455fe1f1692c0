package trece.loader.x86.decode;

import java.util.List;

/**
 * A decoded instruction.
 *
 * @param next the address that follows it
 * @param wordSize 2 after an operand-size prefix, else 4
 * @param condition the low four bits of the opcode, which choose the condition of {@code jcc} and {@code setcc}
 * @param operands in Intel's order, the destination first
 */
public record X86Instruction(
        int address,
        int next,
        Mnemonic mnemonic,
        int wordSize,
        int condition,
        Repeat repeat,
        List<X86Operand> operands) {
    /** The repeat prefix. Either one repeats an instruction that compares nothing. */
    public enum Repeat {
        ONCE,
        WHILE_EQUAL,
        WHILE_DIFFERENT
    }

    public X86Operand first() {
        return operands.get(0);
    }

    public X86Operand second() {
        return operands.get(1);
    }

    /** The size of its first operand, in bytes. */
    public int size() {
        return first().size();
    }

    public int bits() {
        return size() * Byte.SIZE;
    }

    /** The value of an operand that is a constant. */
    public int immediate(int index) {
        return ((X86Operand.Immediate) operands.get(index)).value();
    }
}
