package trece.vm.core.process;

/** The values of {@code reserved.status}. */
public final class ProcessStatus {
    public static final int FREE = 0;
    public static final int KILLED = 1;
    public static final int AWAKE = 2;
    public static final int ASLEEP = 3;
    public static final int FROZEN = 4;

    private ProcessStatus() {}

    /** Whether a process in this state is painted, and found by {@code get_id} and {@code collision}. */
    public static boolean isPresent(int status) {
        return status == AWAKE || status == FROZEN;
    }
}
