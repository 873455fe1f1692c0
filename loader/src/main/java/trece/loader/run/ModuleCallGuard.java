package trece.loader.run;

import java.util.Locale;
import java.util.Objects;
import trece.loader.engine.EngineSymbols;
import trece.loader.image.Member;
import trece.loader.runtime.ModuleWatchdog;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.process.ThinkerList;

/** What happens whenever a module's code gives control back, in good order or not. */
final class ModuleCallGuard {
    private final MachineContext context;
    private final ModuleWatchdog guard;
    private final EngineSymbols engine;

    ModuleCallGuard(MachineContext context, ModuleWatchdog guard, EngineSymbols engine) {
        this.context = context;
        this.guard = guard;
        this.engine = engine;
    }

    /** A module that has {@code mem} may have changed any process's priority or status, and the scheduler must know. */
    void afterCall() {
        if (engine.hasGivenOutMemory()) {
            ThinkerList thinkers = context.thinkers();
            context.memory().changed(thinkers.firstId(), thinkers.endId() - thinkers.firstId());
        }
    }

    /** Raises error 203 for what a module threw and, if that is ignored, returns 0. */
    int failed(String module, String what, Throwable thrown) {
        String report = describe(module, what, thrown);
        afterCall();
        return context.faults().raise(DivError.MODULE_FAILED, report);
    }

    /** As in "SHADE, in post_process_buffer, threw ... at Shade.darken (Shade.java:17)". */
    String describe(String module, String what, Throwable thrown) {
        Throwable cause = thrown.getClass() == ExceptionInInitializerError.class
                ? Objects.requireNonNullElse(thrown.getCause(), thrown)
                : thrown;
        ModuleWatchdog.letUnwind(cause);
        guard.restart();
        String subject = module + ", in " + what + ", ";
        try {
            return subject + complaint(cause) + placeOf(cause);
        } catch (RuntimeException | ModuleWatchdog.Runaway | StackOverflowError e) {
            // The exception is of a module's own class, with code as faulty as that which threw it.
            return subject + "threw " + thrown.getClass().getName();
        }
    }

    private static String complaint(Throwable thrown) {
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

    /** The innermost line of module code, which is told by its class loader's having a module's name. */
    private static String placeOf(Throwable thrown) {
        for (StackTraceElement frame : thrown.getStackTrace()) {
            String loader = frame.getClassLoaderName();
            if (loader != null
                    && loader.equals(loader.toUpperCase(Locale.ROOT))
                    && frame.getLineNumber() > 0
                    && !frame.getClassName().startsWith("trece.loader.")) {
                return " at " + new Member(frame.getClassName(), frame.getMethodName(), "") + " (" + frame.getFileName()
                        + ":" + frame.getLineNumber() + ")";
            }
        }
        return "";
    }
}
