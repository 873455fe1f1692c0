package trece.loader.x86.ir;

import javassist.bytecode.Opcode;

/** The JVM instructions that a {@link IrValue} can apply, under the JVM's names. */
public enum Primitive {
    IADD(Opcode.IADD, ValueType.INT),
    ISUB(Opcode.ISUB, ValueType.INT),
    IMUL(Opcode.IMUL, ValueType.INT),
    IAND(Opcode.IAND, ValueType.INT),
    IOR(Opcode.IOR, ValueType.INT),
    IXOR(Opcode.IXOR, ValueType.INT),
    ISHL(Opcode.ISHL, ValueType.INT),
    ISHR(Opcode.ISHR, ValueType.INT),
    IUSHR(Opcode.IUSHR, ValueType.INT),
    I2B(Opcode.I2B, ValueType.INT),
    I2S(Opcode.I2S, ValueType.INT),
    I2L(Opcode.I2L, ValueType.LONG),
    I2D(Opcode.I2D, ValueType.DOUBLE),
    LMUL(Opcode.LMUL, ValueType.LONG),
    LOR(Opcode.LOR, ValueType.LONG),
    LSHL(Opcode.LSHL, ValueType.LONG),
    LUSHR(Opcode.LUSHR, ValueType.LONG),
    LCMP(Opcode.LCMP, ValueType.INT),
    L2I(Opcode.L2I, ValueType.INT),
    L2D(Opcode.L2D, ValueType.DOUBLE),
    F2D(Opcode.F2D, ValueType.DOUBLE),
    DADD(Opcode.DADD, ValueType.DOUBLE),
    DSUB(Opcode.DSUB, ValueType.DOUBLE),
    DMUL(Opcode.DMUL, ValueType.DOUBLE),
    DDIV(Opcode.DDIV, ValueType.DOUBLE),
    DREM(Opcode.DREM, ValueType.DOUBLE),
    DNEG(Opcode.DNEG, ValueType.DOUBLE);

    private final int opcode;
    private final ValueType result;

    Primitive(int opcode, ValueType result) {
        this.opcode = opcode;
        this.result = result;
    }

    public int opcode() {
        return opcode;
    }

    ValueType result() {
        return result;
    }

    public IrValue of(IrValue operand) {
        return new IrValue.Applied(this, operand, null);
    }

    public IrValue of(IrValue left, IrValue right) {
        return new IrValue.Applied(this, left, right);
    }
}
