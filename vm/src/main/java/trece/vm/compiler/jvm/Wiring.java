package trece.vm.compiler.jvm;

import java.lang.invoke.MethodHandle;
import trece.vm.builtin.Declaration;
import trece.vm.hook.ExternalFunction;

/** The objects of one console that generated code refers to. */
public interface Wiring {
    /** The console's one object of a class that {@link Fixture} names. */
    Object fixture(Fixture fixture);

    /** The object that has this built-in's method. */
    Object receiver(Declaration builtin);

    MethodHandle function(ExternalFunction function);
}
