package trece.loader.link;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;
import trece.div.DivFunction;

/**
 * A variable or a function that a module can import. {@link #reader}, {@link #writer} and {@link #caller} each return a
 * handle of exactly the requested type, or null if the symbol cannot be used that way.
 */
public interface LinkSymbol {
    /** A description for error messages, such as "a variable of type int". */
    String describe();

    /** The value that {@code Div.divImport} returns for it. */
    @Nullable
    Object value();

    default @Nullable MethodHandle reader(Class<?> type) {
        return null;
    }

    default @Nullable MethodHandle writer(Class<?> type) {
        return null;
    }

    default @Nullable MethodHandle caller(MethodType type) {
        return null;
    }

    /** A field, or anything else with a getter and, unless it is read-only, a setter. */
    record Variable(MethodHandle getter, @Nullable MethodHandle setter) implements LinkSymbol {
        public static Variable constant(Object value) {
            return new Variable(MethodHandles.constant(value.getClass(), value), null);
        }

        @Override
        public String describe() {
            return "a variable of type " + getter.type().returnType().getSimpleName();
        }

        @Override
        public @Nullable Object value() {
            return MethodHandleCalls.call(getter);
        }

        @Override
        public @Nullable MethodHandle reader(Class<?> type) {
            return type.isAssignableFrom(getter.type().returnType())
                    ? getter.asType(MethodType.methodType(type))
                    : null;
        }

        @Override
        public @Nullable MethodHandle writer(Class<?> type) {
            return type == getter.type().returnType() ? setter : null;
        }
    }

    /** A method. Its importer may declare the result {@code void}, to drop it. */
    record Function(MethodHandle target) implements LinkSymbol {
        @Override
        public String describe() {
            return "a function " + MethodHandleCalls.describe(target.type());
        }

        @Override
        public DivFunction value() {
            return arguments -> MethodHandleCalls.call(target, arguments);
        }

        @Override
        public @Nullable MethodHandle caller(MethodType type) {
            boolean fits =
                    type.equals(target.type()) || type.equals(target.type().changeReturnType(void.class));
            return fits ? target.asType(type) : null;
        }
    }

    /** A function from {@code Div.divExport}, which has no signature and so takes that of each importer. */
    record Untyped(DivFunction function) implements LinkSymbol {
        @Override
        public String describe() {
            return "a function";
        }

        @Override
        public DivFunction value() {
            return function;
        }

        @Override
        public MethodHandle caller(MethodType type) {
            return MethodHandleCalls.method(DivFunction.class, function, "call")
                    .asCollector(Object[].class, type.parameterCount())
                    .asType(type);
        }
    }
}
