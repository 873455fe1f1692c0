package trece.vm.core.process;

/**
 * Unwinds a routine that has lost its slot. A process that {@code stop_scroll} removes keeps running, and a new process may
 * take its slot. DIV keeps a caller's return address in the caller's record, so the next return to that record resumes the
 * new process instead, and the old code never continues. Real games depend on this.
 */
public final class SlotReusedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    SlotReusedException() {
        super(null, null, false, false);
    }
}
