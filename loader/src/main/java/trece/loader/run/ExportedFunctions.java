package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.engine.BuiltinSymbol;
import trece.loader.engine.Engine;
import trece.loader.image.Export;
import trece.loader.link.MethodHandleCalls;
import trece.vm.core.MachineContext;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.text.Cp850;

/** The functions that modules add to the language, each as a handle that the JIT compiler reduces to a direct call. */
final class ExportedFunctions {
    private final ModuleCallGuard callGuard;
    private final MachineContext context;
    private final Engine engine;
    private final Map<String, MethodHandle> methods = new HashMap<>();

    ExportedFunctions(ModuleCallGuard callGuard, MachineContext context, Engine engine) {
        this.callGuard = callGuard;
        this.context = context;
        this.engine = engine;
    }

    void add(String module, Export function, MethodHandle method) {
        boolean usesStack = !method.type().toMethodDescriptorString().equals(function.signature());
        MethodHandle target = usesStack
                ? MethodHandles.insertArguments(
                                boundMethod("callWithStack"), 0, new ModuleCallback(module, function.name(), method))
                        .asCollector(int[].class, function.arity())
                : method;
        methods.put(function.name(), target);
    }

    /** Returns a handle that takes and returns ints, whatever the method's own signature is. */
    MethodHandle link(ExternalFunction function) {
        MethodHandle target = Objects.requireNonNull(methods.get(function.name()), function.name());
        for (int i = 0; i < function.arity(); i++) {
            if (target.type().parameterType(i) == String.class) {
                target = MethodHandles.filterArguments(target, i, boundMethod("text"));
            }
        }
        if (target.type().returnType() == String.class) {
            target = MethodHandles.filterReturnValue(target, boundMethod("addressOf"));
        } else if (target.type().returnType() == boolean.class) {
            target = MethodHandles.explicitCastArguments(target, target.type().changeReturnType(int.class));
        }
        target = MethodHandles.foldArguments(target, boundMethod("entered"));
        target = MethodHandles.filterReturnValue(
                target.asType(target.type().changeReturnType(int.class)), boundMethod("returned"));
        MethodHandle report = MethodHandleCalls.method(ModuleCallGuard.class, callGuard, "failed");
        return MethodHandles.catchException(
                target, Throwable.class, MethodHandles.insertArguments(report, 0, function.module(), function.name()));
    }

    String text(int value) {
        return Cp850.decode(context.memory().text(value));
    }

    int addressOf(@Nullable String result) {
        return BuiltinSymbol.toTemporary(context, result == null ? "" : result);
    }

    /** In DIV {@code id_offset} is the running process, and ported functions find their caller by it. */
    void entered() {
        engine.idOffset = context.thinkers().running();
    }

    int returned(int value) {
        callGuard.afterCall();
        return value;
    }

    /**
     * Calls a function as DIV did: with its arguments on the stack, where it must leave its result and nothing else.
     */
    int callWithStack(ModuleCallback function, int[] arguments) throws Throwable {
        int base = engine.sp;
        System.arraycopy(arguments, 0, engine.stack, base + 1, arguments.length);
        engine.sp += arguments.length;
        engine.stackCalls++;
        try {
            function.target().invokeExact();
            return engine.sp == base + 1
                    ? engine.stack[base + 1]
                    : unbalanced(function, arguments.length, engine.sp - base - 1);
        } finally {
            engine.sp = base;
            engine.stackCalls--;
        }
    }

    private int unbalanced(ModuleCallback function, int parameters, int surplus) {
        return context.faults()
                .raise(
                        DivError.MODULE_FAILED,
                        "%s, in %s, left the stack unbalanced, with %d too %s: it must call Div.getparm() %s, then Div.retval() once"
                                .formatted(
                                        function.module(),
                                        function.name(),
                                        Math.abs(surplus),
                                        surplus > 0 ? "many" : "few",
                                        parameters == 1 ? "once" : parameters + " times"));
    }

    private MethodHandle boundMethod(String name) {
        return MethodHandleCalls.method(ExportedFunctions.class, this, name);
    }
}
