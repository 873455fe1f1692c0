package trece.loader.x86;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleException;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.Subroutine;
import trece.loader.x86.cpu.X86Fault;
import trece.loader.x86.emit.Translator;
import trece.loader.x86.memory.AddressSpace;
import trece.loader.x86.memory.CodeSegment;
import trece.loader.x86.memory.Ram;
import trece.vm.core.fault.FuelMeter;
import trece.vm.core.text.Cp850;

/**
 * The processor and the address space that the x86 DLLs of one console share. The addresses are the same in every run:
 *
 * <pre>
 * 000A0000  video memory
 * 00100000  the console's services, which can be called and not read
 * 00401000  each DLL's code
 * 02000000  the stack, scratch memory, the console's own data, each DLL's data, and the heap
 * 08000000  the console's arrays, 128 MB apart
 * </pre>
 *
 * Save states hold these addresses, so the layout is frozen.
 */
final class X86Machine {
    private static final int CODE_START = 0x0040_1000, CODE_END = 0x01F0_0000, STACK_START = 0x0200_0000;

    /** ESI, EDI and EBP each point to the middle of so many bytes, since some DLLs store through them unset. */
    private static final int SCRATCH_BYTES = 1024;

    private static final int SCRATCH_START = STACK_START + Ram.STACK_BYTES + Ram.STACK_MARGIN_BYTES;

    /** Where the console keeps the variables and the streams that it shows to DLLs. */
    static final int CONSOLE_DATA = SCRATCH_START + Ram.PAGE_BYTES;

    private static final int CONSOLE_DATA_BYTES = 32 * Ram.PAGE_BYTES;

    /** What a call of a service takes, at least. */
    private static final int FUEL_PER_SERVICE = 10;

    final Cpu cpu = new Cpu(this::subroutineAt);
    final AddressSpace memory;
    final int heapStart;

    private final FuelMeter watchdog;
    private final Map<String, MappedDll> dlls = new LinkedHashMap<>();
    private final List<Translator> translators = new ArrayList<>();

    /** By their addresses, from {@link Cpu#DOS_ADDRESS} on. */
    private final List<Subroutine> services = new ArrayList<>();

    X86Machine(List<X86Module> modules, int heapBytes, FuelMeter watchdog) throws ModuleException {
        this.watchdog = watchdog;
        int code = CODE_START;
        int data = CONSOLE_DATA + CONSOLE_DATA_BYTES;
        for (X86Module module : modules) {
            dlls.put(module.name(), new MappedDll(module, code, data));
            code += Ram.wholePages(module.dll().code().size());
            data += Ram.wholePages(module.dll().data().size());
            if (code > CODE_END || data + heapBytes + Ram.PAGE_BYTES > AddressSpace.WINDOW_BYTES) {
                throw new ModuleException(
                        "module " + module.name() + " does not fit in memory beside the other x86 DLLs");
            }
        }
        heapStart = data;
        Ram ram = new Ram(STACK_START, heapStart - SCRATCH_START, heapBytes);
        Map<String, CodeSegment> segments = new LinkedHashMap<>();
        for (MappedDll dll : dlls.values()) {
            segments.put(dll.name(), dll.load(ram));
        }
        memory = new AddressSpace(ram, List.copyOf(segments.values()));
        segments.forEach((name, segment) -> translators.add(new Translator(name, segment, cpu, memory, watchdog)));
    }

    /** Where an offset of a module's image lies. */
    int addressOf(X86Module module, int offset) {
        return Objects.requireNonNull(dlls.get(module.name())).addressOf(offset);
    }

    /** Gives a service an address. It works on the registers, and ends as {@code ret} does. The first is DOS. */
    int addService(Runnable service) {
        services.add(() -> {
            watchdog.charge(FUEL_PER_SERVICE);
            service.run();
            cpu.eip = memory.read(cpu.esp, Integer.BYTES);
            cpu.esp += Integer.BYTES;
        });
        return Cpu.DOS_ADDRESS + services.size() - 1;
    }

    /** Calls a function by Watcom's convention: the first arguments are in EAX, EDX, EBX and ECX, and the rest are pushed. */
    void call(int function, int... arguments) {
        cpu.reset();
        cpu.esi = SCRATCH_START + SCRATCH_BYTES / 2;
        cpu.edi = cpu.esi + SCRATCH_BYTES;
        cpu.ebp = cpu.edi + SCRATCH_BYTES;
        cpu.esp = STACK_START + Ram.STACK_BYTES - Integer.BYTES;
        for (int i = arguments.length - 1; i >= 0; i--) {
            switch (i) {
                case 0 -> cpu.eax = arguments[i];
                case 1 -> cpu.edx = arguments[i];
                case 2 -> cpu.ebx = arguments[i];
                case 3 -> cpu.ecx = arguments[i];
                default -> push(arguments[i]);
            }
        }
        push(Cpu.CONSOLE_ADDRESS);
        cpu.callFromConsole(function);
    }

    /** The C string at an address, as a name. */
    String nameAt(int address) {
        byte[] text = memory.readText(address);
        watchdog.charge(FUEL_PER_SERVICE * text.length);
        return Cp850.decode(text);
    }

    /**
     * The instruction that was running when something was thrown in a call of a module, as in " (at 00401109)", with
     * the address that its file gives it. Empty if none was.
     */
    String locate(String module, Throwable thrown) {
        int instruction = thrown instanceof X86Fault fault ? fault.instruction() : 0;
        for (StackTraceElement frame : thrown.getStackTrace()) {
            for (int i = 0; i < translators.size() && instruction == 0; i++) {
                instruction = translators.get(i).instructionOf(frame);
            }
        }
        for (MappedDll dll : dlls.values()) {
            if (dll.addressInFile(instruction) != 0) {
                String owner = dll.name().equals(module) ? "" : " in " + dll.name();
                return " (at " + X86Fault.hex(dll.addressInFile(instruction)) + owner + ")";
            }
        }
        return "";
    }

    private void push(int value) {
        cpu.esp -= Integer.BYTES;
        memory.write(cpu.esp, Integer.BYTES, value);
    }

    private @Nullable Subroutine subroutineAt(int address) {
        if (address >= Cpu.DOS_ADDRESS && address < Cpu.DOS_ADDRESS + services.size()) {
            return services.get(address - Cpu.DOS_ADDRESS);
        }
        for (int i = 0; i < translators.size(); i++) {
            Subroutine function = translators.get(i).functionAt(address);
            if (function != null) {
                return function;
            }
        }
        return null;
    }
}
