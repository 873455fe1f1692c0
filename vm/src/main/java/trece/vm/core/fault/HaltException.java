package trece.vm.core.fault;

import trece.vm.host.Ending;

/** Unwinds a frame that cannot go on. Only the console catches it. */
public final class HaltException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Ending ending;

    public HaltException(Ending ending) {
        super(null, null, false, false);
        this.ending = ending;
    }

    public Ending ending() {
        return ending;
    }
}
