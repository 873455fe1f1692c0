package trece.vm;

import java.lang.invoke.MethodHandle;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.Hooks;
import trece.vm.core.state.Stateful;

/** The modules of one console. Internal: the loader implements it. */
public interface ModuleSystem extends Hooks, Stateful, AutoCloseable {
    /** Links and starts the modules. Called once the machine is built, before its first frame. */
    void attach(Machine machine);

    /** Returns a handle for a module's function, with one int parameter for each argument and an int result. */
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
