package trece.vm.core.process;

/** What a generated method returns. */
public final class RoutineOutcome {
    /** It ran to its end. A whole routine has reached END; after an outlined part, the calling method continues. */
    public static final int FELL_THROUGH = 0;

    /** A RETURN without a value. */
    public static final int RETURNED_VOID = 1;

    /** A RETURN whose value is in the {@link ThinkerSlot}. */
    public static final int RETURNED = 2;

    public static final int SUSPENDED = 3;

    /** An outlined part of a routine jumped to a label outside itself; the label's number is added to this. */
    public static final int JUMPED = 4;

    private RoutineOutcome() {}
}
