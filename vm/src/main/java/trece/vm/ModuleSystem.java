package trece.vm;

import java.lang.invoke.MethodHandle;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.Hooks;
import trece.vm.core.state.Stateful;

/** The modules of one console. Internal: the loader implements it. */
public interface ModuleSystem extends Hooks, Stateful, AutoCloseable {
    /** Links and starts the modules. The machine is complete, and its first frame is still to come. */
    void attach(Machine machine);

    /** A function that the compiler was offered, as a handle that takes its arity in ints and returns an int. */
    MethodHandle function(ExternalFunction function);

    /** Whether any module is loaded. Modules may allocate, so the console then has its full heap. */
    default boolean hasModules() {
        return true;
    }

    /** Shuts the modules down. */
    @Override
    void close();

    /** No modules at all. */
    static ModuleSystem none() {
        return new NoModules();
    }
}
