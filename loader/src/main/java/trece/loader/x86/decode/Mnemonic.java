package trece.loader.x86.decode;

/**
 * What an instruction does. Variants share a name where an operand tells them apart: {@code fild} and {@code fiadd} are
 * {@link #FLD} and {@link #FADD} with an integer in memory.
 */
public enum Mnemonic {
    ADD,
    OR,
    ADC,
    SBB,
    AND,
    SUB,
    XOR,
    CMP,
    TEST,
    INC,
    DEC,
    NEG,
    NOT,
    MUL,
    IMUL,
    DIV,
    IDIV,
    ROL,
    ROR,
    RCL,
    RCR,
    SHL,
    SHR,
    SAR,
    SHLD,
    SHRD,
    BT,
    BTS,
    BTR,
    BTC,
    BSF,
    BSR,
    MOV,
    MOVSX,
    LEA,
    XCHG,
    BSWAP,
    CBW,
    CWD,
    XLAT,
    SETCC,
    /** {@code les} and its like: loads a register and the segment register that is its last operand. */
    LOAD_FAR,
    PUSH,
    POP,
    PUSHA,
    POPA,
    PUSHF,
    POPF,
    ENTER,
    LEAVE,
    LAHF,
    SAHF,
    CLC,
    STC,
    CMC,
    CLD,
    STD,
    /** Also {@code wait}, {@code ffree} and {@code fnclex}, which change nothing that is modelled. */
    NOP,
    MOVS,
    STOS,
    LODS,
    CMPS,
    SCAS,
    JMP,
    JCC,
    JECXZ,
    LOOP,
    LOOPE,
    LOOPNE,
    CALL,
    RET,
    INT,
    /** Any of {@code in}, {@code out}, {@code ins} and {@code outs}. */
    PORT,
    /** Its operand is the opcode. */
    UNSUPPORTED,
    FLD,
    FST,
    FSTP,
    FXCH,
    FADD,
    FADDP,
    FMUL,
    FMULP,
    FSUB,
    FSUBP,
    FSUBR,
    FSUBRP,
    FDIV,
    FDIVP,
    FDIVR,
    FDIVRP,
    FCOM,
    FCOMP,
    FCOMPP,
    FTST,
    FXAM,
    FLD1,
    FLDZ,
    FLDPI,
    FLDL2T,
    FLDL2E,
    FLDLG2,
    FLDLN2,
    FCHS,
    FABS,
    FSQRT,
    FRNDINT,
    FSCALE,
    FPREM,
    FSIN,
    FCOS,
    FSINCOS,
    FPTAN,
    FPATAN,
    F2XM1,
    FYL2X,
    FLDCW,
    FNSTCW,
    FNSTSW,
    FNINIT;

    /** Whether its first operand is where the same function may go on. */
    public boolean isJump() {
        return this == JMP || (mayContinue() && this != CALL && this != INT);
    }

    /** Whether it ends a basic block. */
    public boolean transfersControl() {
        return mayContinue() || this == JMP || this == RET || this == PORT || this == UNSUPPORTED;
    }

    /** Whether it transfers control, and the next instruction may run afterwards. */
    public boolean mayContinue() {
        return switch (this) {
            case JCC, JECXZ, LOOP, LOOPE, LOOPNE, CALL, INT -> true;
            default -> false;
        };
    }
}
