package trece.vm.compiler.jvm;

import java.lang.invoke.MethodHandle;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;

/** The objects of one console that generated code refers to. */
public interface LinkResolver {
    /** The console's object that a {@link RuntimeRef} names. */
    Object runtimeObject(RuntimeRef ref);

    /** The object that has this built-in's method. */
    Object receiver(BuiltinDeclaration builtin);

    MethodHandle function(ExternalFunction function);
}
