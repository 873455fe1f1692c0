package trece.vm.core.process;

/** What a generated method returns. */
public final class RoutineOutcome {
    /** It ran to its end: for a whole routine that is END, and for a part of one, "go on after me". */
    public static final int FELL_THROUGH = 0;

    /** A RETURN without a value. */
    public static final int RETURNED_VOID = 1;

    /** A RETURN whose value is in the thinker. */
    public static final int RETURNED = 2;

    public static final int SUSPENDED = 3;

    /** A part of a routine left by a jump; the label's number is added to this. */
    public static final int JUMPED = 4;

    private RoutineOutcome() {}
}
