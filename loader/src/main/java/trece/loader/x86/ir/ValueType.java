package trece.loader.x86.ir;

/** The JVM's type of a {@link IrValue}. */
public enum ValueType {
    INT,
    LONG,
    DOUBLE,
    /** Only between two conversions: no {@link Slot} has it. */
    FLOAT
}
