package trece.loader.x86.emit;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.Subroutine;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.cpu.X87;
import trece.loader.x86.flow.FlowGraph;
import trece.loader.x86.memory.AddressSpace;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.memory.Ram;
import trece.loader.x86.memory.RepeatedStrings;
import trece.vm.core.fault.FuelMeter;

/**
 * Translates the code of one DLL, for one console, a function at a time. It is the class loader of the translated
 * classes, whose names hold their functions' addresses, so the JVM asks for a function when it is first called. Like the
 * loader of a Java module it has the module's name, by which the profiler tells whose code runs.
 *
 * <p>A function passes through {@code decode}, {@code lift} and {@code flow} on its way here. Its translation depends on
 * nothing but the code and the layout of memory, so a restored state runs as the saved console would have.
 */
public final class Translator extends ClassLoader {
    /** Over a hundred times what the largest known DLL needs. Code that jumps to every one of its bytes could need more. */
    private static final int MAX_TRANSLATED_BYTES = 64 << 20;

    /** The table of functions is kept in pages of so many addresses. */
    private static final int PAGE = 256;

    private final CodeSegment code;
    private final Ram ram;
    private final Map<Class<?>, Object> constants;
    private final @Nullable Subroutine[] @Nullable [] functions;
    private final Map<String, int[]> lineAddresses = new HashMap<>();
    private int translatedBytes;

    public Translator(String module, CodeSegment code, Cpu cpu, AddressSpace memory, FuelMeter watchdog) {
        super(module, Translator.class.getClassLoader());
        this.code = code;
        ram = memory.ram();
        functions = new Subroutine[code.size() / PAGE + 1][];
        constants = Map.of(
                Cpu.class,
                cpu,
                X87.class,
                cpu.x87,
                AddressSpace.class,
                memory,
                Ram.class,
                ram,
                int[].class,
                ram.words(),
                RepeatedStrings.class,
                new RepeatedStrings(memory, watchdog),
                FuelMeter.class,
                watchdog);
    }

    /** Called as a translated class is initialised: its console's object of a type. */
    public static Object constant(Class<?> translated, Class<?> type) {
        return Objects.requireNonNull(((Translator) translated.getClassLoader()).constants.get(type));
    }

    /** The function that starts at an address; null if that is not in this DLL's code. */
    public @Nullable Subroutine functionAt(int address) {
        if (!code.contains(address, 1)) {
            return null;
        }
        int offset = address - code.start();
        @Nullable Subroutine[] page = functions[offset / PAGE];
        if (page == null) {
            page = new Subroutine[PAGE];
            functions[offset / PAGE] = page;
        }
        if (page[offset % PAGE] == null) {
            page[offset % PAGE] = instantiate(address);
        }
        return page[offset % PAGE];
    }

    /** The address of the instruction that a frame of a stack trace was running; 0 if it is none of this DLL's. */
    public int instructionOf(StackTraceElement frame) {
        int[] addresses = lineAddresses.get(frame.getClassName());
        return addresses == null || frame.getLineNumber() < 0 ? 0 : addresses[frame.getLineNumber()];
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!FunctionClass.isName(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : translate(FunctionClass.addressOf(name));
    }

    private Class<?> translate(int address) {
        if (translatedBytes > MAX_TRANSLATED_BYTES) {
            throw new X86Fault("needs more than " + (MAX_TRANSLATED_BYTES >> 20) + " MB of translated code");
        }
        FunctionClass function = FunctionEmitter.emit(code, ram, FlowGraph.of(code, address));
        byte[] bytes = function.finish();
        translatedBytes += bytes.length;
        lineAddresses.put(function.name(), function.lineAddresses());
        return defineClass(function.name(), bytes, 0, bytes.length);
    }

    private Subroutine instantiate(int address) {
        try {
            return (Subroutine)
                    loadClass(FunctionClass.nameOf(address)).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot run the function at " + X86Fault.hex(address), e);
        }
    }
}
