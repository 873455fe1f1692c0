package trece.vm.core.process;

/**
 * Unwinds a routine that has lost its slot. A process that {@code stop_scroll} sweeps away runs on, and a newborn may take
 * its slot. DIV keeps a caller's return address in the caller's record, so the next call to return there resumes the
 * newborn instead, and the old code never goes on. Real games depend on it.
 */
public final class SlotReusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SlotReusedException() {
        super(null, null, false, false);
    }
}
