package trece.loader.x86;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.loader.image.Export;
import trece.loader.image.LoadableModule;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.pe.X86Image;
import trece.loader.x86.cpu.X86Fault;
import trece.vm.core.fault.FuelMeter;
import trece.vm.host.Host;

/**
 * An x86 DLL as a module.
 *
 * @param image has the functions as its exports, and no classes: those are made in each console
 * @param functions in the order in which the DLL offers them, by which a compiled game numbers them
 */
public record X86Module(ModuleImage image, X86Image dll, List<Export> functions) implements LoadableModule {
    /** The {@code max_process_time} of a {@code divlibrary} that runs for the compiler: 20 million instructions. */
    private static final int LISTING_TIME = 10;

    /** Learns a DLL's functions as DIV's compiler does: by running its {@code divlibrary} alone, without a console. */
    public static X86Module of(String name, X86Image dll) throws ModuleException {
        X86Module bare = new X86Module(new ModuleImage(name, Map.of(), List.of(), List.of()), dll, List.of());
        if (dll.exports().divlibrary() == 0) {
            return bare;
        }
        List<Export> functions = new ArrayList<>();
        Map<String, Export> firstOfEachName = new HashMap<>();
        for (FunctionList.Offered offered : offeredBy(bare)) {
            Export function =
                    new Export(offered.name(), Export.Kind.COM, "(" + "I".repeat(offered.parameters()) + ")I");
            firstOfEachName.putIfAbsent(function.name(), function);
            functions.add(firstOfEachName.getOrDefault(function.name(), function));
        }
        return new X86Module(new ModuleImage(name, Map.of(), functions, List.of()), dll, List.copyOf(functions));
    }

    private static List<FunctionList.Offered> offeredBy(X86Module module) throws ModuleException {
        FuelMeter watchdog = new FuelMeter(new Host() {}, () -> LISTING_TIME) {
            @Override
            protected void overrun() {
                throw new X86Fault("has run too long");
            }
        };
        X86Machine machine = new X86Machine(List.of(module), 0, watchdog);
        machine.addService(() -> {
            throw new X86Fault("called DOS, which is not there while a program is compiled");
        });
        try {
            return new FunctionList(machine).collect(module);
        } catch (X86Fault | StackOverflowError e) {
            String problem = e instanceof X86Fault ? e.getMessage() : "nests its calls too deep";
            throw new ModuleException(
                    "module " + module.name() + ", in divlibrary, " + problem + machine.locate(module.name(), e), e);
        }
    }
}
