package trece.loader.x86;

import trece.loader.image.ModuleException;
import trece.loader.pe.Dll;
import trece.loader.pe.DllReader;
import trece.loader.x86.cpu.X86Fault;

/**
 * Runs untrusted bytes as code, and as a DLL. Anything but a documented fault is thrown. The properties call these with
 * seeded input, and {@code docs/modules-x86.md} has the command for Jazzer.
 */
public final class X86Fuzzing {
    private X86Fuzzing() {}

    /** Jazzer's target: input that starts as a PE file does is taken for one, and any other for code. */
    public static void fuzzerTestOneInput(byte[] input) {
        if (input.length > 1 && input[0] == 'M' && input[1] == 'Z') {
            loadAsDll(input);
        } else {
            runAsCode(input);
        }
    }

    /** Gives how it ended. */
    static String runAsCode(byte[] code) {
        BareMachine machine = new BareMachine();
        machine.load(code);
        try {
            machine.call();
            return "returned";
        } catch (X86Fault fault) {
            return fault.getMessage();
        } catch (StackOverflowError e) {
            // The console reports it as it does the processor's own limit, which a test's small stack may not reach.
            return "nests its calls too deep";
        }
    }

    /** Reads a file, and runs its {@code divlibrary}. Gives the refusal, or null. */
    static String loadAsDll(byte[] file) {
        try {
            if (DllReader.read("FUZZED.DLL", file) instanceof Dll.X86 x86) {
                DllNames.of(x86.image());
                X86Module.of("FUZZED", x86.image());
            }
            return null;
        } catch (ModuleException e) {
            if (!e.getMessage().contains("FUZZED")) {
                throw new AssertionError("a refusal must name the DLL", e);
            }
            return e.getMessage();
        }
    }
}
