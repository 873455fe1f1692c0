package trece.loader.x86.decode;

/**
 * How an operand is encoded, in the notation of Intel's opcode map. The capital says where it is, and the rest gives its
 * size: b is a byte, w two bytes, and v the instruction's word size.
 */
enum OperandCode {
    /** The ModRM byte's register or memory. */
    Eb(1),
    Ew(2),
    Ev(0),
    /** As {@link #Ev}, but only two bytes if it is memory. */
    Evw(0),
    /** The ModRM byte's memory, where a register would be invalid. */
    Mv(0),
    /** Memory that holds an integer for the x87. */
    Mi16(2),
    Mi32(4),
    Mi64(8),
    /** Memory that holds a floating-point number. */
    Mf32(4),
    Mf64(8),
    Mf80(10),
    /** The ModRM byte's other register. */
    Gb(1),
    Gv(0),
    /** The ModRM byte's segment register. */
    Sw(2),
    /** The register in the opcode's low three bits. */
    Zb(1),
    Zv(0),
    /** A constant. */
    Ib(1),
    Iw(2),
    Iv(0),
    /** The distance of a jump. */
    Jb(1),
    Jv(4),
    /** Memory at a constant address. */
    Ob(1),
    Ov(0),
    /** The ModRM byte's x87 register. */
    STi(0),
    AL(1),
    AX(2),
    eAX(0),
    CL(1),
    ONE(1),
    ST0(0),
    ST1(0),
    ES(2),
    CS(2),
    SS(2),
    DS(2),
    FS(2),
    GS(2);

    /** 0 stands for the word size. */
    private final int bytes;

    OperandCode(int bytes) {
        this.bytes = bytes;
    }

    int size(int wordSize) {
        return bytes == 0 ? wordSize : bytes;
    }

    boolean needsModRm() {
        return "EMG".indexOf(name().charAt(0)) >= 0 ? this != ES && this != GS : this == Sw;
    }
}
