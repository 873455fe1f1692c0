package trece.loader.x86.decode;

/** An operand of an instruction. Sizes are in bytes. */
public sealed interface X86Operand {
    int size();

    /** A general register in the order EAX, ECX, EDX, EBX, ESP, EBP, ESI, EDI. Of size 1, 4 to 7 are AH to BH. */
    record Register(int number, int size) implements X86Operand {}

    /**
     * The memory at {@code base + (index << scaleShift) + displacement}.
     *
     * @param base a register's number or {@link #NONE}, and so is {@code index}
     * @param isReal whether an x87 instruction takes it for a floating-point number rather than an integer
     */
    record Indirect(int base, int index, int scaleShift, int displacement, int size, boolean isReal)
            implements X86Operand {
        public static final int NONE = -1;
    }

    /** A constant, sign-extended from its encoding. That of a relative jump is the target's address. */
    record Immediate(int value, int size) implements X86Operand {}

    /** In the order ES, CS, SS, DS, FS, GS. */
    record SegmentRegister(int number) implements X86Operand {
        @Override
        public int size() {
            return Short.BYTES;
        }
    }

    /** ST(index) of the x87. */
    record FloatRegister(int index) implements X86Operand {
        @Override
        public int size() {
            return Double.BYTES;
        }
    }
}
