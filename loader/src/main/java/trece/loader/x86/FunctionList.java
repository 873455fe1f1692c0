package trece.loader.x86;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.X86Fault;

/** DIV's {@code COM_export}: collects the functions that a DLL's {@code divlibrary} adds to the language. */
final class FunctionList {
    private static final int MAX_FUNCTIONS = 4096;

    /** A function is called through a method handle, which takes at most 254 arguments. */
    private static final int MAX_PARAMETERS = 200;

    record Offered(String name, int address, int parameters) {}

    private final X86Machine machine;
    private final int comExport;
    private @Nullable List<Offered> collected;

    FunctionList(X86Machine machine) {
        this.machine = machine;
        comExport = machine.addService(this::add);
    }

    /** Runs a module's {@code divlibrary}, if it has one, and gives what that offers, in order. */
    List<Offered> collect(X86Module module) {
        List<Offered> functions = new ArrayList<>();
        if (module.dll().exports().divlibrary() != 0) {
            collected = functions;
            machine.call(machine.addressOf(module, module.dll().exports().divlibrary()), comExport);
            collected = null;
        }
        return functions;
    }

    /** Does nothing after {@code divlibrary} has returned. */
    private void add() {
        if (collected == null) {
            return;
        }
        Offered function = new Offered(machine.nameAt(machine.cpu.eax), machine.cpu.edx, machine.cpu.ebx);
        if (function.parameters() < 0 || function.parameters() > MAX_PARAMETERS) {
            throw new X86Fault("gave %s %d parameters; the limit is %d"
                    .formatted(function.name(), function.parameters(), MAX_PARAMETERS));
        }
        if (collected.size() == MAX_FUNCTIONS) {
            throw new X86Fault("offered more than " + MAX_FUNCTIONS + " functions");
        }
        collected.add(function);
    }
}
