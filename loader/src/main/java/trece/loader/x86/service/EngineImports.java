package trece.loader.x86.service;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.loader.link.LinkSymbol;
import trece.loader.link.MethodHandleCalls;
import trece.loader.link.SymbolTable;
import trece.loader.x86.memory.AddressSpace;
import trece.loader.x86.memory.Ram;
import trece.vm.core.memory.Memory;

/**
 * Gives the engine's symbols addresses. An array is mapped, so that both sides see the same bytes. An {@code int} has a
 * copy in RAM, which is brought up to date before each call and, if the symbol is assignable, read back after it.
 */
public final class EngineImports {
    /** What the copies take in RAM, with room to spare. */
    public static final int VARIABLE_BYTES = 4096;

    /** Where a file or a sprite lies while an entry point has it. */
    public static final int ARGUMENT_WINDOW = AddressSpace.WINDOW_BYTES;

    // Save states hold the addresses that follow from the order of these lists.

    private static final List<String> INTS = List.of(
            "sp",
            "id_offset",
            "set_palette",
            "ss_time",
            "ss_status",
            "ss_exit",
            "wide",
            "height",
            "process_size",
            "id_init_offset",
            "id_start_offset",
            "id_end_offset");

    /** These are pointers to their arrays. */
    private static final List<String> POINTERS = List.of("buffer", "background", "ghost");

    private static final List<String> BYTE_ARRAYS = List.of("palette", "active_palette", "key");

    /** {@code mem} is last, since it may need several windows. */
    private static final List<String> INT_ARRAYS = List.of("stack", "region", "mem");

    /** The names that {@code DIV_import} knows, with the functions that the runtime defines. */
    public static final List<String> NAMES = Stream.of(
                    INTS,
                    POINTERS,
                    BYTE_ARRAYS,
                    INT_ARRAYS,
                    List.of("div_rand", "div_text_out", "div_malloc", "div_free", "div_fopen", "div_fclose"))
            .flatMap(List::stream)
            .toList();

    private record IntCopy(
            int address, MethodHandle getter, @Nullable MethodHandle setter) {}

    /** {@code pointer} is the address of the variable that points to it, or 0. */
    private record ByteWindow(int start, int pointer, MethodHandle getter) {}

    private final AddressSpace memory;
    private final Ram ram;
    private final SymbolTable symbols;
    private final Map<String, Integer> addresses = new HashMap<>();
    private final List<IntCopy> ints = new ArrayList<>();
    private final List<ByteWindow> byteWindows = new ArrayList<>();
    private final MethodHandle video;
    private final MethodHandle rand;
    private final MethodHandle textOut;
    private final AddressSpace.WordWindow mem;
    private final AddressSpace.RangeListener scheduler;
    private int nextVariable;
    private int nextWindow = ARGUMENT_WINDOW + AddressSpace.WINDOW_BYTES;

    /** The copies go from {@code variables} on. */
    public EngineImports(AddressSpace memory, int variables, SymbolTable symbols, Memory cells) {
        this.memory = memory;
        this.symbols = symbols;
        ram = memory.ram();
        nextVariable = variables;
        for (String name : INTS) {
            ints.add(new IntCopy(
                    newVariable(name), reader(name, int.class), symbol(name).writer(int.class)));
        }
        for (String name : POINTERS) {
            byteWindows.add(new ByteWindow(newWindow(name), newVariable(name), reader(name, byte[].class)));
        }
        for (String name : BYTE_ARRAYS) {
            byteWindows.add(new ByteWindow(newWindow(name), 0, reader(name, byte[].class)));
        }
        for (String name : INT_ARRAYS.subList(0, INT_ARRAYS.size() - 1)) {
            memory.mapWords(
                    newWindow(name), (int[]) Objects.requireNonNull(symbol(name).value()));
        }
        // Taking mem from the symbol table would make the scheduler look at every process after every call of a module.
        mem = memory.mapWords(newWindow("mem"), cells.cells());
        scheduler = cells::changed;
        video = reader("video", byte[].class);
        rand = caller("div_rand", MethodType.methodType(int.class, int.class, int.class));
        textOut = caller("div_text_out", MethodType.methodType(void.class, String.class, int.class, int.class));
    }

    /** Gives the name of a function its address. */
    public void define(String name, int address) {
        addresses.put(name, address);
    }

    /** 0 if the engine has no such symbol. */
    public int addressOf(String name) {
        return addresses.getOrDefault(name, 0);
    }

    /** Before a call. The arrays are mapped again, since {@code set_mode} and loading a state replace some. */
    public void copyIn() {
        try {
            for (int i = 0; i < ints.size(); i++) {
                ram.write(ints.get(i).address(), Integer.BYTES, (int)
                        ints.get(i).getter().invokeExact());
            }
            for (int i = 0; i < byteWindows.size(); i++) {
                ByteWindow window = byteWindows.get(i);
                memory.mapBytes(window.start(), (byte[]) window.getter().invokeExact());
                if (window.pointer() != 0) {
                    ram.write(window.pointer(), Integer.BYTES, window.start());
                }
            }
            memory.mapVideo((byte[]) video.invokeExact());
        } catch (Throwable thrown) {
            throw MethodHandleCalls.unchecked(thrown);
        }
    }

    /** After a call. */
    public void copyOut() {
        try {
            for (int i = 0; i < ints.size(); i++) {
                MethodHandle setter = ints.get(i).setter();
                if (setter != null) {
                    setter.invokeExact(ram.read(ints.get(i).address(), Integer.BYTES));
                }
            }
        } catch (Throwable thrown) {
            throw MethodHandleCalls.unchecked(thrown);
        }
        mem.reportWrites(scheduler);
    }

    public int rand(int min, int max) {
        try {
            return (int) rand.invokeExact(min, max);
        } catch (Throwable thrown) {
            throw MethodHandleCalls.unchecked(thrown);
        }
    }

    public void textOut(String text, int x, int y) {
        try {
            textOut.invokeExact(text, x, y);
        } catch (Throwable thrown) {
            throw MethodHandleCalls.unchecked(thrown);
        }
    }

    private int newVariable(String name) {
        addresses.put(name, nextVariable);
        nextVariable += Integer.BYTES;
        return nextVariable - Integer.BYTES;
    }

    private int newWindow(String name) {
        addresses.put(name, nextWindow);
        nextWindow += AddressSpace.WINDOW_BYTES;
        return nextWindow - AddressSpace.WINDOW_BYTES;
    }

    private LinkSymbol symbol(String name) {
        return Objects.requireNonNull(symbols.find(name), name);
    }

    private MethodHandle reader(String name, Class<?> type) {
        return Objects.requireNonNull(symbol(name).reader(type), name);
    }

    private MethodHandle caller(String name, MethodType type) {
        return Objects.requireNonNull(symbol(name).caller(type), name);
    }
}
