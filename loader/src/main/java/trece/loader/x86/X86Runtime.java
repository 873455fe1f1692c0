package trece.loader.x86;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.loader.engine.Engine;
import trece.loader.image.ModuleException;
import trece.loader.link.MethodHandleCalls;
import trece.loader.link.SymbolTable;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.service.BlockAllocator;
import trece.loader.x86.service.CStreams;
import trece.loader.x86.service.DosCalls;
import trece.loader.x86.service.DosFiles;
import trece.loader.x86.service.EngineImports;
import trece.vm.Machine;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/**
 * The x86 DLLs of one console. It gives them {@code DIV_import}, {@code DIV_export} and the console's services, and makes
 * method handles of their functions and entry points, which the linker then treats as it does a Java module's.
 */
public final class X86Runtime implements Stateful {
    private static final int MAX_EXPORTS = 4096;

    private static final int FUEL_PER_LOOK_UP = 200;

    /** An entry point may move {@code sp} this far up, which leaves room for any function's arguments. */
    private static final int MAX_SP = 512;

    /** The formats whose files are offered to a DLL, by the entry point that takes them. */
    private static final Map<String, String> SIGNATURES =
            Map.of("process_fpg", "fpg\032\r\n", "process_map", "map\032\r\n", "process_fnt", "fnt\032\r\n");

    private static final int[] NO_ARGUMENTS = {};

    private final X86Machine machine;
    private final Engine engine;
    private final FuelMeter watchdog;
    private final EngineImports imports;
    private final DosFiles files;
    private final CStreams streams;
    private final BlockAllocator heap;
    private final FunctionList functions;
    private final int divImport;
    private final int divExport;
    private final int doNothing;

    /** What the DLLs have given to {@code DIV_export}. */
    private final Map<String, Integer> exports = new TreeMap<>();

    /** What the DLL that is starting has given to it. */
    private @Nullable Map<String, Integer> offered;

    public X86Runtime(List<X86Module> modules, Machine console, Engine engine, SymbolTable symbols, FuelMeter watchdog)
            throws ModuleException {
        this.engine = engine;
        this.watchdog = watchdog;
        machine = new X86Machine(modules, BlockAllocator.HEAP_BYTES, watchdog);
        Cpu cpu = machine.cpu;
        MachineContext context = console.context();
        files = new DosFiles(context.disk(), context.host(), watchdog);
        streams = new CStreams(machine.memory, X86Machine.CONSOLE_DATA + EngineImports.VARIABLE_BYTES, files);
        heap = new BlockAllocator(machine.memory.ram(), machine.heapStart, watchdog);
        imports = new EngineImports(machine.memory, X86Machine.CONSOLE_DATA, symbols, context.memory());

        machine.addService(new DosCalls(cpu, machine.memory, files, context.disk(), console.clock(), watchdog));
        divImport = machine.addService(() -> cpu.eax = find(machine.nameAt(cpu.eax)));
        divExport = machine.addService(() -> export(machine.nameAt(cpu.eax), cpu.edx));
        doNothing = machine.addService(() -> {});
        functions = new FunctionList(machine);
        // Save states hold the services' addresses, which follow from this order.
        addService("div_rand", () -> cpu.eax = imports.rand(cpu.eax, cpu.edx));
        addService("div_text_out", () -> imports.textOut(machine.nameAt(cpu.eax), cpu.edx, cpu.ebx));
        addService("div_malloc", () -> cpu.eax = heap.allocate(cpu.eax));
        addService("div_free", () -> heap.free(cpu.eax));
        addService("div_fopen", () -> cpu.eax = streams.open(machine.nameAt(cpu.eax), machine.nameAt(cpu.edx)));
        addService("div_fclose", () -> streams.close(cpu.eax));
    }

    /** Runs a module's {@code divmain}, and gives what that exports. */
    public Map<String, Integer> runDivmain(X86Module module) {
        Map<String, Integer> own = new LinkedHashMap<>();
        offered = own;
        call(machine.addressOf(module, module.dll().exports().divmain()), divImport, divExport);
        offered = null;
        return own;
    }

    /** Runs a module's {@code divlibrary}, and gives the addresses of its functions. */
    public Map<String, Integer> runDivlibrary(X86Module module) {
        Map<String, Integer> addresses = new HashMap<>();
        imports.copyIn();
        for (FunctionList.Offered function : functions.collect(module)) {
            addresses.putIfAbsent(function.name(), function.address());
        }
        imports.copyOut();
        return addresses;
    }

    public void runDivend(X86Module module) {
        if (module.dll().exports().divend() != 0) {
            call(machine.addressOf(module, module.dll().exports().divend()), divImport, doNothing);
        }
    }

    /** Writes what waits in the open streams, and closes them. */
    public void closeFiles() {
        streams.closeAll();
        files.flushStandardError();
    }

    /** A handle without parameters for a function of the language, whose arguments are on the engine's stack. */
    public MethodHandle function(int address, int parameters) {
        return MethodHandles.insertArguments(bound("callFunction"), 0, address, parameters);
    }

    /** A handle of an entry point's own type. */
    public MethodHandle entryPoint(String name, MethodType type, int address) {
        if (SIGNATURES.containsKey(name)) {
            return MethodHandles.insertArguments(bound("callWithFile"), 0, address, SIGNATURES.get(name));
        }
        return type.parameterCount() == 0
                ? MethodHandles.insertArguments(bound("call"), 0, address, NO_ARGUMENTS)
                : MethodHandles.insertArguments(bound("callWithPixels"), 0, address)
                        .asCollector(int[].class, type.parameterCount() - 1);
    }

    /** See {@link X86Machine#locate}. */
    public String locate(String module, Throwable thrown) {
        return machine.locate(module, thrown);
    }

    void callFunction(int address, int parameters) {
        int balanced = engine.sp - parameters + 1;
        callWithAnySp(address, NO_ARGUMENTS);
        if (engine.sp != balanced) {
            long surplus = (long) engine.sp - balanced;
            throw new X86Fault("left the stack unbalanced, with %d too %s: it must take %d and then push one result"
                    .formatted(Math.abs(surplus), surplus > 0 ? "many" : "few", parameters));
        }
    }

    void callWithFile(int address, String signature, byte[] file) {
        if (new String(file, 0, Math.min(file.length, signature.length()), StandardCharsets.ISO_8859_1)
                .equals(signature)) {
            callWithPixels(address, file, file.length);
        }
    }

    /** Passes a pointer to some bytes, which is good until the call returns, and then the other arguments. */
    void callWithPixels(int address, byte[] bytes, int... others) {
        int[] arguments = new int[others.length + 1];
        arguments[0] = EngineImports.ARGUMENT_WINDOW;
        System.arraycopy(others, 0, arguments, 1, others.length);
        machine.memory.mapBytes(EngineImports.ARGUMENT_WINDOW, bytes);
        try {
            call(address, arguments);
        } finally {
            machine.memory.unmapBytes(EngineImports.ARGUMENT_WINDOW);
        }
    }

    /** Calls anything but a function of the language. */
    void call(int address, int... arguments) {
        int before = engine.sp;
        int after;
        try {
            callWithAnySp(address, arguments);
        } finally {
            after = engine.sp;
            engine.sp = after >= 0 && after <= MAX_SP ? after : before;
        }
        if (engine.sp != after) {
            throw new X86Fault("left the stack unbalanced: it set sp to " + after);
        }
    }

    private void callWithAnySp(int address, int[] arguments) {
        imports.copyIn();
        try {
            machine.call(address, arguments);
        } finally {
            imports.copyOut();
        }
    }

    private int find(String name) {
        watchdog.charge(FUEL_PER_LOOK_UP);
        int address = imports.addressOf(name);
        return address != 0 ? address : exports.getOrDefault(name, 0);
    }

    private void export(String name, int address) {
        watchdog.charge(FUEL_PER_LOOK_UP);
        if (exports.size() == MAX_EXPORTS && !exports.containsKey(name)) {
            throw new X86Fault("exported more than " + MAX_EXPORTS + " names");
        }
        exports.putIfAbsent(name, address);
        if (offered != null && address != 0) {
            offered.putIfAbsent(name, address);
        }
    }

    private void addService(String name, Runnable service) {
        imports.define(name, machine.addService(service));
    }

    private MethodHandle bound(String method) {
        return MethodHandleCalls.method(X86Runtime.class, this, method);
    }

    @Override
    public void save(StateWriter out) {
        machine.memory.ram().save(out);
        heap.save(out);
        files.save(out);
        streams.save(out);
        out.putInt(exports.size());
        exports.forEach((name, address) -> {
            out.putString(name);
            out.putInt(address);
        });
    }

    @Override
    public void load(StateReader in) {
        machine.memory.ram().load(in);
        heap.load(in);
        files.load(in);
        streams.load(in);
        exports.clear();
        for (int count = in.getInt(0, MAX_EXPORTS); count > 0; count--) {
            exports.put(in.getString(), in.getInt());
        }
    }
}
