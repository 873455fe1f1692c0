package trece.loader.runtime;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;

/** A module's class loader, as the module's own copy of {@link Bindings} sees it. */
public interface ModuleLinkage {
    /** What a call site does with a symbol. */
    enum Access {
        READ,
        WRITE,
        CALL,
        /** Calls the method of {@code Div} that has the symbol's name. */
        SERVICE
    }

    ModuleWatchdog guard();

    /** The target of a call site, of exactly this type. */
    MethodHandle link(Access access, String symbol, MethodType type);
}
