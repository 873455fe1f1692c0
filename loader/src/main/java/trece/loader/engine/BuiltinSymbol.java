package trece.loader.engine;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.div.DivFunction;
import trece.loader.link.LinkSymbol;
import trece.loader.link.MethodHandleCalls;
import trece.vm.Cartridge;
import trece.vm.Machine;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.memory.TemporaryStrings;
import trece.vm.core.text.Cp850;

/**
 * A built-in as a symbol that a module can call. A {@code String} argument is copied into one of the four temporary
 * strings.
 */
public final class BuiltinSymbol implements LinkSymbol {
    private final BuiltinDeclaration builtin;
    private final MethodHandle target;
    private final MachineContext context;

    private BuiltinSymbol(BuiltinDeclaration builtin, Machine machine) {
        this.builtin = builtin;
        MethodHandle method = MethodHandleCalls.of(builtin.method());
        target = Modifier.isStatic(builtin.method().getModifiers()) ? method : method.bindTo(builtin.receiver(machine));
        context = machine.context();
    }

    static @Nullable BuiltinSymbol named(String name, Machine machine) {
        BuiltinDeclaration builtin = Cartridge.builtins().function(name);
        return builtin == null ? null : new BuiltinSymbol(builtin, machine);
    }

    @Override
    public String describe() {
        return "the built-in " + builtin.signature() + ", which takes int or String and gives int";
    }

    @Override
    public DivFunction value() {
        return this::call;
    }

    @Override
    public @Nullable MethodHandle caller(MethodType type) {
        if (type.parameterCount() != builtin.arity()
                || (type.returnType() != int.class && type.returnType() != void.class)) {
            return null;
        }
        MethodHandle adapted = target;
        // The last filter added runs first, and strings must take their temporaries from left to right.
        for (int i = type.parameterCount() - 1; i >= 0; i--) {
            if (type.parameterType(i) == String.class) {
                adapted = MethodHandles.filterArguments(
                        adapted, i, MethodHandleCalls.method(BuiltinSymbol.class, this, "addressOf"));
            } else if (type.parameterType(i) != int.class) {
                return null;
            }
        }
        return adapted.asType(type);
    }

    int call(Object... arguments) {
        if (arguments.length != builtin.arity()
                || !Stream.of(arguments)
                        .allMatch(argument -> argument instanceof Integer || argument instanceof String)) {
            throw new IllegalArgumentException("these arguments do not fit " + describe());
        }
        Object[] numbers = Stream.of(arguments)
                .map(argument -> argument instanceof String text ? addressOf(text) : argument)
                .toArray();
        return (int) Objects.requireNonNull(MethodHandleCalls.call(target, numbers));
    }

    int addressOf(String text) {
        return toTemporary(context, text);
    }

    /** Copies a module's string into the next temporary string, and returns its address. */
    public static int toTemporary(MachineContext context, String text) {
        if (text.length() > TemporaryStrings.CAPACITY) {
            throw new IllegalArgumentException("a string that is passed to DIV code may have at most "
                    + TemporaryStrings.CAPACITY + " characters");
        }
        int address = context.temporaries().take();
        context.memory().writeString(address, Cp850.encode(text));
        return address;
    }
}
