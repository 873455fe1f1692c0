package trece.loader.runtime;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * The static methods that patched code calls to reach its console. Each module's class loader defines this class again,
 * so its constants belong to one console and the JIT compiler folds them into the module's loops.
 */
public final class Bindings {
    private static final ModuleLinkage LINKAGE = (ModuleLinkage) Bindings.class.getClassLoader();
    private static final ModuleWatchdog WATCHDOG = LINKAGE.watchdog();

    private Bindings() {}

    /** The bootstrap method of every import. */
    public static CallSite link(MethodHandles.Lookup caller, String access, MethodType type, String symbol) {
        return new ConstantCallSite(LINKAGE.link(ModuleLinkage.Access.valueOf(access), symbol, type));
    }

    /** Called at the start of each method and before each backward jump. */
    public static void charge(int fuel) {
        WATCHDOG.charge(fuel);
    }

    /** Called at the start of each {@code catch} and {@code finally}, so that a module cannot catch what stops it. */
    public static void rethrowIfFatal(Throwable thrown) {
        ModuleWatchdog.rethrowIfControlFlow(thrown);
        if (thrown instanceof ModuleWatchdog.Runaway || thrown instanceof VirtualMachineError) {
            throw (Error) thrown;
        }
    }
}
