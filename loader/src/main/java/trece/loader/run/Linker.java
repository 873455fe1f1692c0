package trece.loader.run;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.loader.engine.ModuleServices;
import trece.loader.image.Export;
import trece.loader.image.Member;
import trece.loader.image.ModuleAnnotations;
import trece.loader.image.ModuleException;
import trece.loader.link.LinkSymbol;
import trece.loader.link.LinkedModule;
import trece.loader.link.SymbolTable;
import trece.loader.x86.X86Module;
import trece.loader.x86.X86Runtime;
import trece.vm.core.fault.HaltException;
import trece.vm.host.Ending;
import trece.vm.host.Host;

/** Loads modules into one console, one after another, and shuts them down in the reverse order. */
final class Linker implements ModuleServices.Exports {
    /** The tables in which a module's exports are registered. */
    record Tables(
            SymbolTable symbols,
            EntryPointTable entries,
            ExportedFunctions functions,
            EntityDispatcher dispatcher,
            HookTable hooks) {}

    /** Carries an error of {@code Div.divExport} through the module's code as an unchecked exception. */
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
    private @Nullable X86Linker x86;

    /** In the order of loading. */
    private final List<Divend> divends = new ArrayList<>();

    private record Divend(String module, ModuleCode code) {}

    Linker(Tables tables, ModuleCallGuard callGuard) {
        this.tables = tables;
        this.callGuard = callGuard;
    }

    List<LinkedModule> modules() {
        return Collections.unmodifiableList(started);
    }

    /** Where in a module's code something was thrown: an x86 instruction, the innermost line of Java, or nothing. */
    String locate(String module, Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getLineNumber() > 0 && isModuleCode(frame)) {
                return " at " + new Member(frame.getClassName(), frame.getMethodName(), "") + " (" + frame.getFileName()
                        + ":" + frame.getLineNumber() + ")";
            }
        }
        return x86 == null ? "" : x86.runtime().locate(module, thrown);
    }

    /** Whether a stack frame is in a class of a Java module that has started or is starting. */
    private boolean isModuleCode(StackTraceElement frame) {
        return Stream.concat(started.stream(), Stream.ofNullable(starting))
                .anyMatch(module -> module.getName().equals(frame.getClassLoaderName())
                        && module.find(frame.getClassName()) != null);
    }

    /** Must come before an x86 DLL is loaded. */
    void enableX86(X86Runtime runtime, Runnable fixDisplay) {
        x86 = new X86Linker(runtime, tables, fixDisplay);
    }

    /** Null if no module is an x86 DLL. */
    @Nullable
    X86Runtime x86() {
        return x86 == null ? null : x86.runtime();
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
        // Initialise every class now, so that a save state need not record which classes have been initialised.
        for (Class<?> type : module.classes()) {
            start(
                    module.getName(),
                    "the initialiser of " + type.getName(),
                    () -> Class.forName(type.getName(), true, module));
        }
        for (Member divmain : module.annotations().lifecycleMethods("divmain")) {
            start(module.getName(), "divmain", () -> module.method(divmain).invoke());
        }
        for (Member divend : module.annotations().lifecycleMethods("divend")) {
            divends.add(new Divend(module.getName(), () -> module.method(divend).invoke()));
        }
        started.add(module);
        starting = null;
    }

    void load(X86Module module) throws ModuleException {
        X86Linker linker = Objects.requireNonNull(x86);
        start(module.name(), "divmain", () -> linker.runDivmain(module));
        start(module.name(), "divlibrary", () -> linker.runDivlibrary(module));
        divends.add(new Divend(module.name(), () -> linker.runtime().runDivend(module)));
    }

    /** Runs every {@code divend}, even if one of them fails. */
    void shutDown(Host host) {
        for (int i = divends.size() - 1; i >= 0; i--) {
            stop(divends.get(i).module(), "divend", divends.get(i).code(), host);
        }
        if (x86 != null) {
            stop("of x86 code", "closing its files", x86.runtime()::closeFiles, host);
        }
    }

    private void stop(String module, String what, ModuleCode code, Host host) {
        try {
            code.run();
        } catch (HaltException halt) {
            if (halt.ending() instanceof Ending.Failed failed) {
                host.warn("module " + module + ", in " + what + ": "
                        + failed.fault().message());
            }
        } catch (Throwable thrown) {
            host.warn("module " + callGuard.describe(module, what, thrown));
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

    /**
     * After loading, imports and entry points are bound, so an export either replaces a value or is only for
     * {@code Div.divImport}.
     */
    private void addLate(String module, String name, Object value) {
        if (dynamic.replace(module + ":" + name, value)) {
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
        for (ModuleAnnotations.ExportDeclaration exported : module.annotations().exports()) {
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
        for (ModuleAnnotations.HookDeclaration hook : module.annotations().hooks()) {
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

    private interface ModuleCode {
        void run() throws Throwable;
    }

    private void start(String module, String what, ModuleCode code) throws ModuleException {
        try {
            code.run();
            callGuard.afterCall();
        } catch (ModuleException | ExportRejectedException rejected) {
            throw new ModuleException(String.valueOf(rejected.getMessage()), rejected);
        } catch (Throwable thrown) {
            throw new ModuleException("module " + callGuard.describe(module, what, thrown), thrown);
        }
    }
}
