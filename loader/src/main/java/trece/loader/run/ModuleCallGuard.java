package trece.loader.run;

import java.util.Objects;
import trece.loader.engine.EngineSymbols;
import trece.loader.runtime.ModuleWatchdog;
import trece.loader.x86.cpu.X86Fault;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.process.ThinkerList;

/** Runs after each call into a module: tells the scheduler of writes to memory, and reports exceptions as error 203. */
final class ModuleCallGuard {
    /** Tells where in a module's code something was thrown, as the end of a message. */
    interface Locator {
        String locate(String module, Throwable thrown);
    }

    private final MachineContext context;
    private final ModuleWatchdog watchdog;
    private final EngineSymbols engine;
    private final Locator locator;

    ModuleCallGuard(MachineContext context, ModuleWatchdog watchdog, EngineSymbols engine, Locator locator) {
        this.context = context;
        this.watchdog = watchdog;
        this.engine = engine;
        this.locator = locator;
    }

    /** A module that has {@code mem} may have changed any process's priority or status, and the scheduler must know. */
    void afterCall() {
        if (engine.exposesMemory()) {
            ThinkerList thinkers = context.thinkers();
            context.memory().changed(thinkers.firstId(), thinkers.endId() - thinkers.firstId());
        }
    }

    /** Raises error 203 for an exception from a module and, if that is ignored, returns 0. */
    int failed(String module, String callback, Throwable thrown) {
        String report = describe(module, callback, thrown);
        afterCall();
        return context.faults().raise(DivError.MODULE_FAILED, report);
    }

    /** Formats an error as in "SHADE, in post_process_buffer, threw ... at Shade.darken (Shade.java:17)". */
    String describe(String module, String callback, Throwable thrown) {
        Throwable cause = thrown.getClass() == ExceptionInInitializerError.class
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        ModuleWatchdog.rethrowIfControlFlow(cause);
        watchdog.restart();
        String subject = module + ", in " + callback + ", ";
        try {
            return subject + problemOf(cause) + locator.locate(module, cause);
        } catch (RuntimeException | ModuleWatchdog.Runaway | StackOverflowError e) {
            // The exception's class is the module's own, and its getMessage() has failed too.
            return subject + "threw " + thrown.getClass().getName();
        }
    }

    private static String problemOf(Throwable thrown) {
        if (thrown instanceof ModuleWatchdog.Runaway) {
            return "has run too long without a frame (max_process_time is the limit)";
        }
        if (thrown instanceof X86Fault) {
            return String.valueOf(thrown.getMessage());
        }
        if (thrown instanceof StackOverflowError) {
            return "nests its calls too deep";
        }
        if (thrown instanceof OutOfMemoryError) {
            return "has run out of memory";
        }
        String message = thrown.getMessage();
        return "threw " + thrown.getClass().getSimpleName()
                + (message == null ? "" : ": " + message.lines().findFirst().orElse(""));
    }
}
