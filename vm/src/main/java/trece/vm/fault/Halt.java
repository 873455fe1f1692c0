package trece.vm.fault;

import trece.vm.host.Ending;

/** Unwinds a frame that cannot go on. Only the console catches it. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Ending ending;

    public Halt(Ending ending) {
        super(null, null, false, false);
        this.ending = ending;
    }

    public Ending ending() {
        return ending;
    }
}
