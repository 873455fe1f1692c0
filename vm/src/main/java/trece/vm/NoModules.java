package trece.vm;

import java.lang.invoke.MethodHandle;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** The module system of a console without modules. */
final class NoModules implements ModuleSystem {
    @Override
    public void attach(Machine machine) {}

    @Override
    public MethodHandle function(ExternalFunction function) {
        throw new IllegalStateException("the cartridge was compiled with the module " + function.module());
    }

    @Override
    public boolean hasModules() {
        return false;
    }

    @Override
    public void close() {}

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}
