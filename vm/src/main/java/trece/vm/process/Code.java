package trece.vm.process;

/** A cartridge's routines, compiled. */
public interface Code {
    /** Runs a routine from a resume point, or from its start if that is 0, and returns the {@link Outcome}. */
    int run(int routine, Thinker thinker, int point);
}
