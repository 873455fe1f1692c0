package trece.loader.run;

import java.util.Objects;
import java.util.function.Predicate;
import trece.loader.engine.EngineSymbols;
import trece.loader.image.Member;
import trece.loader.runtime.ModuleWatchdog;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.process.ThinkerList;

/** Runs after each call into a module: tells the scheduler of writes to memory, and reports exceptions as error 203. */
final class ModuleCallGuard {
    private final MachineContext context;
    private final ModuleWatchdog watchdog;
    private final EngineSymbols engine;
    private final Predicate<StackTraceElement> isModuleCode;

    ModuleCallGuard(
            MachineContext context,
            ModuleWatchdog watchdog,
            EngineSymbols engine,
            Predicate<StackTraceElement> isModuleCode) {
        this.context = context;
        this.watchdog = watchdog;
        this.engine = engine;
        this.isModuleCode = isModuleCode;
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
            return subject + problemOf(cause) + locationOf(cause);
        } catch (RuntimeException | ModuleWatchdog.Runaway | StackOverflowError e) {
            // The exception's class is the module's own, and its getMessage() has failed too.
            return subject + "threw " + thrown.getClass().getName();
        }
    }

    private static String problemOf(Throwable thrown) {
        if (thrown instanceof ModuleWatchdog.Runaway) {
            return "has run too long without a frame (max_process_time is the limit)";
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

    /** The innermost source line of module code in the stack trace, or an empty string. */
    private String locationOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getLineNumber() > 0 && isModuleCode.test(frame)) {
                return " at " + new Member(frame.getClassName(), frame.getMethodName(), "") + " (" + frame.getFileName()
                        + ":" + frame.getLineNumber() + ")";
            }
        }
        return "";
    }
}
