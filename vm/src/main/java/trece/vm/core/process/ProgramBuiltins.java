package trece.vm.core.process;

import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.Builtin.Origin;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.fault.HaltException;
import trece.vm.core.fault.Watchdog;
import trece.vm.core.memory.Memory;
import trece.vm.core.text.Cp850;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** The built-ins that concern the run as a whole: ending it, its errors and its transcript. */
public final class ProgramBuiltins {
    /** Output is slow and may be buffered in memory; this allows about 200,000 lines in a frame. */
    private static final int FUEL_PER_LINE = 5_000;

    private final Memory memory;
    private final FaultHandler faults;
    private final Watchdog watchdog;
    private final Host host;

    public ProgramBuiltins(Memory memory, FaultHandler faults, Watchdog watchdog, Host host) {
        this.memory = memory;
        this.faults = faults;
        this.watchdog = watchdog;
        this.host = host;
    }

    @SuppressWarnings("DoNotCallSuggester") // exit always throws.
    @Builtin(name = "exit", doc = "Stops the program at once, with a message and an exit status.")
    public int exit(int message, int code) {
        throw new HaltException(new Ending.Exited(code, message >>> 8 == 0 ? "" : memory.name(message)));
    }

    @Builtin(
            name = "ignore_error",
            origin = Origin.DIV2,
            doc = "From now on the program carries on after the runtime error with this number, if it is 100 or more.")
    public int ignoreError(int number) {
        faults.ignore(number);
        return 0;
    }

    @Builtin(name = "say", origin = Origin.TRECE, doc = "Writes a line of text to the transcript.")
    public int say(int text) {
        return say(Cp850.decode(memory.text(text)));
    }

    @Builtin(name = "say_int", origin = Origin.TRECE, doc = "Writes a number to the transcript.")
    public int sayInt(int value) {
        return say(Integer.toString(value));
    }

    private int say(String line) {
        watchdog.charge(FUEL_PER_LINE + line.length() * 16);
        host.say(line);
        return 0;
    }
}
