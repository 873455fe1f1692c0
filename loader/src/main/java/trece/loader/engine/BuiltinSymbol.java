package trece.loader.engine;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.div.DivFunction;
import trece.loader.link.Handles;
import trece.loader.link.Symbol;
import trece.vm.Cartridge;
import trece.vm.Machine;
import trece.vm.builtin.Declaration;
import trece.vm.bus.Bus;
import trece.vm.memory.Cp850;
import trece.vm.memory.Temporaries;

/** A built-in, for a module to call. Where it passes a {@code String}, the text goes by one of the four temporaries. */
final class BuiltinSymbol implements Symbol {
    private final Declaration builtin;
    private final MethodHandle target;
    private final Bus bus;

    private BuiltinSymbol(Declaration builtin, Machine machine) {
        this.builtin = builtin;
        MethodHandle method = Handles.of(builtin.method());
        target = Modifier.isStatic(builtin.method().getModifiers()) ? method : method.bindTo(builtin.receiver(machine));
        bus = machine.bus();
    }

    static @Nullable BuiltinSymbol named(String name, Machine machine) {
        Declaration builtin = Cartridge.builtins().function(name);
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
        // The last filter added runs first, and texts take their temporaries from left to right.
        for (int i = type.parameterCount() - 1; i >= 0; i--) {
            if (type.parameterType(i) == String.class) {
                adapted = MethodHandles.filterArguments(
                        adapted, i, Handles.method(BuiltinSymbol.class, this, "addressOf"));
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
        return (int) Objects.requireNonNull(Handles.call(target, numbers));
    }

    int addressOf(String text) {
        if (text.length() > Temporaries.CAPACITY) {
            throw new IllegalArgumentException(
                    "a text for a built-in may have " + Temporaries.CAPACITY + " characters");
        }
        int address = bus.temporaries().take();
        bus.memory().writeString(address, Cp850.encode(text));
        return address;
    }
}
