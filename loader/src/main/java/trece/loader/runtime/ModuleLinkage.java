package trece.loader.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;

/** What {@link Bindings} needs from a module's class loader. */
public interface ModuleLinkage {
    /** What a call site does with a symbol. */
    enum Access {
        READ,
        WRITE,
        CALL,
        /** Calls the method of {@code Div} that has the symbol's name. */
        SERVICE
    }

    ModuleWatchdog watchdog();

    /** The target of a call site, of exactly this type. */
    MethodHandle link(Access access, String symbol, MethodType type);
}
