package trece.loader.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.loader.engine.EdictTable;
import trece.loader.engine.Engine;
import trece.loader.engine.EngineSymbols;
import trece.loader.engine.LanguageSymbols;
import trece.loader.engine.ModuleServices;
import trece.loader.engine.OpenDivFile;
import trece.loader.image.LoadableModule;
import trece.loader.image.ModuleException;
import trece.loader.link.LinkedModule;
import trece.loader.link.LoadOrder;
import trece.loader.link.SymbolTable;
import trece.loader.patch.PatchedModule;
import trece.loader.runtime.ModuleWatchdog;
import trece.loader.state.Codec;
import trece.loader.state.ModuleState;
import trece.loader.x86.X86Module;
import trece.loader.x86.X86Runtime;
import trece.vm.Machine;
import trece.vm.core.MachineContext;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** Creates and connects the objects that link, call and save the modules of one console. */
final class ModuleRuntime implements Stateful {
    final ModuleWatchdog watchdog;
    final Engine engine;
    final EdictTable edicts;
    final EntryPointTable entries;
    final ExportedFunctions functions;
    final EntityDispatcher dispatcher;
    final ScreenSaver saver;
    final Linker linker;

    private final Machine machine;
    private final MachineContext context;
    private final LanguageSymbols language;
    private final ModuleServices.Shared shared;
    private @Nullable ModuleState state;

    ModuleRuntime(Machine machine, ModuleServices.Slots slots) {
        this.machine = machine;
        context = machine.context();
        Memory memory = context.memory();
        watchdog = new ModuleWatchdog(context.host(), () -> memory.get(Global.MAX_PROCESS_TIME));
        engine = new Engine(machine, watchdog);
        edicts = new EdictTable(machine);
        language = new LanguageSymbols(machine);
        EngineSymbols engineSymbols = new EngineSymbols(engine, machine);
        SymbolTable symbols = new SymbolTable(engineSymbols, language);
        ModuleCallGuard callGuard = new ModuleCallGuard(context, watchdog, engineSymbols, this::locate);
        HookTable hooks = new HookTable(callGuard, context.thinkers());
        entries = new EntryPointTable(callGuard, context.host());
        functions = new ExportedFunctions(callGuard, context, engine);
        dispatcher = new EntityDispatcher(machine, edicts, hooks, callGuard);
        saver = new ScreenSaver(machine, engine, entries);
        linker = new Linker(new Linker.Tables(symbols, entries, functions, dispatcher, hooks), callGuard);
        shared = new ModuleServices.Shared(context, watchdog, engine, edicts, language, symbols, slots);
    }

    void load(List<LoadableModule> modules) throws ModuleException {
        List<X86Module> dlls = new ArrayList<>();
        for (LoadableModule module : modules) {
            if (module instanceof X86Module dll) {
                dlls.add(dll);
            }
        }
        if (!dlls.isEmpty()) {
            linker.enableX86(
                    new X86Runtime(dlls, machine, engine, shared.symbols(), watchdog), machine.video()::fixDisplaySize);
        }
        for (LoadableModule module : LoadOrder.of(modules)) {
            if (module instanceof PatchedModule java) {
                linker.load(new LinkedModule(java, watchdog, name -> new ModuleServices(name, shared, linker)));
            } else {
                linker.load((X86Module) module);
            }
        }
        dispatcher.warnOfUnknownHookTypes();
        if (ModuleState.needsEarlyStart(linker.modules())) {
            state();
        }
    }

    @Override
    public void save(StateWriter out) {
        // The DLLs' memory comes first, so that it keeps its place from one state to the next, which rewinding relies
        // on.
        X86Runtime x86 = linker.x86();
        if (x86 != null) {
            x86.save(out);
        }
        engine.save(out);
        saver.save(out);
        edicts.saveFrame(out);
        DynamicExports dynamic = linker.dynamicExports();
        state().save(out, List.of(dynamic.values(), edicts.entities(), dynamic.lateValues()));
    }

    @Override
    public void load(StateReader in) {
        watchdog.restart();
        X86Runtime x86 = linker.x86();
        if (x86 != null) {
            x86.load(in);
        }
        engine.load(in);
        saver.load(in);
        edicts.loadFrame(in);
        List<?> roots = state().load(in);
        if (roots.isEmpty() || !(roots.get(0) instanceof List<?> values)) {
            throw new StateException("it is damaged: the modules' exports are missing");
        }
        Map<?, ?> late = roots.get(roots.size() - 1) instanceof Map<?, ?> saved ? saved : Map.of();
        linker.dynamicExports().replaceValues(values, late);
        watchdog.restart();
    }

    private String locate(String module, Throwable thrown) {
        return linker.locate(module, thrown);
    }

    private ModuleState state() {
        if (state == null) {
            List<Codec<?>> codecs = List.of(edicts.codec(), OpenDivFile.codec(context.disk()), language.tableCodec());
            state = new ModuleState(linker.modules(), codecs, this::engineObjects);
        }
        return state;
    }

    private Map<String, Object> engineObjects() {
        Map<String, Object> objects = new HashMap<>(EngineSymbols.arraysOf(engine));
        objects.putAll(language.views());
        objects.putAll(linker.dynamicExports().functions());
        return objects;
    }
}
