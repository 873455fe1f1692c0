package trece.loader.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.engine.ModuleServices;
import trece.loader.image.Export;
import trece.loader.image.Member;
import trece.loader.image.ModuleAnnotations;
import trece.loader.image.ModuleException;
import trece.loader.link.LinkSymbol;
import trece.loader.link.LinkedModule;
import trece.loader.link.SymbolTable;
import trece.vm.core.fault.HaltException;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** Loads modules into one console, one after another, and shuts them down in the reverse order. */
final class Linker implements ModuleServices.Exports {
    /** Where a module's exports go. */
    record Tables(
            SymbolTable symbols,
            EntryPointTable entries,
            ExportedFunctions functions,
            EntityDispatcher dispatcher,
            HookTable hooks) {}

    /** Carries a refusal of {@code Div.divExport} out through the module's code. */
    private static final class ExportRejectedException extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        ExportRejectedException(ModuleException cause) {
            super(cause.getMessage(), cause);
        }
    }

    private final Tables tables;
    private final ModuleCallGuard callGuard;
    private final List<LinkedModule> started = new ArrayList<>();
    private final DynamicExports dynamic = new DynamicExports();
    private @Nullable LinkedModule starting;

    Linker(Tables tables, ModuleCallGuard callGuard) {
        this.tables = tables;
        this.callGuard = callGuard;
    }

    List<LinkedModule> modules() {
        return Collections.unmodifiableList(started);
    }

    DynamicExports dynamicExports() {
        return dynamic;
    }

    /** Publishes a module's exports, resolves its imports, initialises all its classes and runs {@code divmain}. */
    void load(LinkedModule module) throws ModuleException {
        starting = module;
        try {
            publish(module);
            module.resolve(tables.symbols());
        } catch (LinkageError | TypeNotPresentException | IllegalArgumentException e) {
            throw new ModuleException(
                    "module " + module.getName() + " has a class that is missing or that Java rejects: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    e);
        }
        // All at once, so that when a class is first used is no part of the console's state.
        for (Class<?> type : module.classes()) {
            start(module, "the initialiser of " + type.getName(), () -> Class.forName(type.getName(), true, module));
        }
        for (Member divmain : module.declared().lifeCycle("divmain")) {
            start(module, "divmain", () -> module.method(divmain).invoke());
        }
        started.add(module);
        starting = null;
    }

    /** Runs every {@code divend}, whatever becomes of the others. */
    void shutDown(Host host) {
        for (int i = started.size() - 1; i >= 0; i--) {
            LinkedModule module = started.get(i);
            for (Member divend : module.declared().lifeCycle("divend")) {
                try {
                    module.method(divend).invoke();
                } catch (HaltException halt) {
                    if (halt.ending() instanceof Ending.Failed failed) {
                        host.warn("module " + module.getName() + ", in divend: "
                                + failed.fault().message());
                    }
                } catch (Throwable thrown) {
                    host.warn("module " + callGuard.describe(module.getName(), "divend", thrown));
                }
            }
        }
    }

    @Override
    public void add(String module, String name, Object value) {
        if (starting == null) {
            addLate(module, name, value);
            return;
        }
        try {
            export(module, name, dynamic.add(module + ":" + name, value));
        } catch (ModuleException e) {
            throw new ExportRejectedException(e);
        }
    }

    @Override
    public @Nullable Object late(String name) {
        return dynamic.late(name);
    }

    /** Imports and entry points are bound by now, so a value can only be renewed, or left for {@code Div.divImport}. */
    private void addLate(String module, String name, Object value) {
        if (dynamic.renew(module + ":" + name, value)) {
            return;
        }
        if (EntryPoint.named(name) != null) {
            throw new IllegalStateException("the entry point " + name + " must be exported by divmain at the latest");
        }
        if (tables.symbols().find(name) != null) {
            throw new IllegalStateException("there is a symbol called " + name + " already");
        }
        dynamic.addLate(name, value);
    }

    private void publish(LinkedModule module) throws ModuleException {
        String name = module.getName();
        for (ModuleAnnotations.Exported exported : module.declared().exports()) {
            Export export = exported.export();
            Member member = exported.member();
            switch (export.kind()) {
                case COM -> {
                    tables.symbols().claim(name, "function", export.name());
                    tables.functions().add(name, export, module.method(member));
                }
                case ENTITY -> {
                    tables.symbols().claim(name, "entity class", export.name());
                    tables.dispatcher()
                            .addClass(name, export.name(), Objects.requireNonNull(module.find(member.owner())));
                }
                case VAR -> export(name, export.name(), module.field(member));
                default -> export(name, export.name(), new LinkSymbol.Function(module.method(member)));
            }
        }
        for (ModuleAnnotations.Hooked hook : module.declared().hooks()) {
            tables.hooks().add(name, hook, module.method(hook.member()));
        }
    }

    private void export(String module, String name, LinkSymbol symbol) throws ModuleException {
        EntryPoint entry = EntryPoint.named(name);
        if (entry != null) {
            tables.entries().add(module, entry, symbol);
        } else {
            tables.symbols().export(module, name, symbol);
        }
    }

    private interface Step {
        void run() throws Throwable;
    }

    private void start(LinkedModule module, String what, Step step) throws ModuleException {
        try {
            step.run();
            callGuard.afterCall();
        } catch (ExportRejectedException refusal) {
            throw new ModuleException(String.valueOf(refusal.getMessage()), refusal);
        } catch (Throwable thrown) {
            throw new ModuleException("module " + callGuard.describe(module.getName(), what, thrown), thrown);
        }
    }
}
