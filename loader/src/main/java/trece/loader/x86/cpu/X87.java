package trece.loader.x86.cpu;

import java.util.Arrays;

/**
 * The floating-point unit's registers. Each is a {@code double}, which is exact under DIV's control word, since that
 * rounds every result to 53 bits. No register is tagged as empty, and no exception is raised.
 */
public final class X87 {
    public static final int REGISTERS = 8;

    /** The condition codes, where the status word has them. */
    static final int C0 = 0x100, C1 = 0x200, C2 = 0x400, C3 = 0x4000;

    private static final int DIV_CONTROL_WORD = 0x127F;
    private static final int FNINIT_CONTROL_WORD = 0x37F;
    private static final int TOP_SHIFT = 11;

    private final double[] registers = new double[REGISTERS];
    private int top;
    private int controlWord;
    private int conditionCodes;

    void reset() {
        Arrays.fill(registers, 0);
        initialise();
        controlWord = DIV_CONTROL_WORD;
    }

    /** {@code fninit}. */
    public void initialise() {
        top = 0;
        conditionCodes = 0;
        controlWord = FNINIT_CONTROL_WORD;
    }

    /** ST(index). */
    public double get(int index) {
        return registers[(top + index) & (REGISTERS - 1)];
    }

    public void set(int index, double value) {
        registers[(top + index) & (REGISTERS - 1)] = value;
    }

    /** Pops so many registers, or makes room for them if the count is negative. */
    public void pop(int count) {
        top += count;
    }

    public int controlWord() {
        return controlWord;
    }

    public void setControlWord(int controlWord) {
        this.controlWord = controlWord;
    }

    /** The status word as it will be after so many more pops. */
    public int statusWord(int pendingPops) {
        return conditionCodes | ((top + pendingPops) & (REGISTERS - 1)) << TOP_SHIFT;
    }

    public void setConditionCodes(int conditionCodes) {
        this.conditionCodes = conditionCodes;
    }

    /** Clears C2, which says that the operand of a trigonometric instruction was in range. */
    public void markComplete() {
        conditionCodes &= ~C2;
    }
}
