package trece.loader.x86.cpu;

import java.util.HexFormat;

/**
 * Abandons a call of x86 code. The message continues a sentence whose subject is the DLL, as in "divided by zero". The
 * stack trace tells which instruction it was, since the line numbers of translated code stand for instructions.
 */
public final class X86Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int instruction;

    public X86Fault(String whatItDid) {
        this(whatItDid, 0);
    }

    X86Fault(String whatItDid, int instruction) {
        super(whatItDid);
        this.instruction = instruction;
    }

    /** The address of the instruction at fault if its method had returned and so is not in the stack trace; else 0. */
    public int instruction() {
        return instruction;
    }

    /** An address as a disassembler shows it. */
    public static String hex(int address) {
        return HexFormat.of().withUpperCase().toHexDigits(address);
    }
}
