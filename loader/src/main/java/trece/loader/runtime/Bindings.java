package trece.loader.runtime;

import java.lang.invoke.CallSite;
import java.lang.invoke.ConstantCallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/**
 * Ties patched code to its console. Each module's class loader defines this class anew, so its constants belong to one
 * console and the JIT compiler folds them into the module's loops.
 */
public final class Bindings {
    private static final ModuleLinkage HOME = (ModuleLinkage) Bindings.class.getClassLoader();
    private static final ModuleWatchdog GUARD = HOME.guard();

    private Bindings() {}

    /** The bootstrap method of every import. */
    public static CallSite link(MethodHandles.Lookup caller, String access, MethodType type, String symbol) {
        return new ConstantCallSite(HOME.link(ModuleLinkage.Access.valueOf(access), symbol, type));
    }

    /** Stands at the start of each method and before each jump back. */
    public static void lap(int cost) {
        GUARD.charge(cost);
    }

    /** Stands at the start of each {@code catch} and {@code finally}, which may not hold up what stops a module. */
    public static void caught(Throwable thrown) {
        ModuleWatchdog.letUnwind(thrown);
        if (thrown instanceof ModuleWatchdog.Runaway || thrown instanceof VirtualMachineError) {
            throw (Error) thrown;
        }
    }
}
