package trece.vm.core.process;

/** The scheduler's entry into a cartridge's generated code. */
public interface RoutineRunner {
    /** Runs a routine from a resume point, or from its start if that is 0, and returns the {@link RoutineOutcome}. */
    int run(int routine, ThinkerSlot thinker, int point);
}
