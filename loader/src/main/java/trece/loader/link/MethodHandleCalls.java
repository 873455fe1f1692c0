package trece.loader.link;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import trece.loader.runtime.WasFinal;

/** Creates and invokes method handles without checked exceptions. */
public final class MethodHandleCalls {
    private MethodHandleCalls() {}

    /** The only method of this name that a class declares, bound to a receiver. */
    public static MethodHandle method(Class<?> type, Object receiver, String name) {
        for (Method method : type.getDeclaredMethods()) {
            if (method.getName().equals(name)) {
                return of(method).bindTo(receiver);
            }
        }
        throw new NoSuchMethodError(name);
    }

    public static MethodHandle of(Method method) {
        try {
            method.setAccessible(true);
            return MethodHandles.lookup().unreflect(method).asFixedArity();
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot reach " + method, e);
        }
    }

    /** Wraps a field as a symbol. For a static field, {@code receiver} is null. */
    public static LinkSymbol.Variable of(Field field, @Nullable Object receiver) {
        try {
            field.setAccessible(true);
            MethodHandle getter = MethodHandles.lookup().unreflectGetter(field);
            boolean isFinal = Modifier.isFinal(field.getModifiers()) || field.isAnnotationPresent(WasFinal.class);
            MethodHandle setter = isFinal ? null : MethodHandles.lookup().unreflectSetter(field);
            return receiver == null
                    ? new LinkSymbol.Variable(getter, setter)
                    : new LinkSymbol.Variable(getter.bindTo(receiver), setter == null ? null : setter.bindTo(receiver));
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot reach " + field, e);
        }
    }

    public static @Nullable Object call(MethodHandle target, @Nullable Object... arguments) {
        try {
            return target.invokeWithArguments(arguments);
        } catch (Throwable thrown) {
            throw unchecked(thrown);
        }
    }

    /** What a handle threw, to be thrown again. An {@link Error} is thrown here. */
    public static RuntimeException unchecked(Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        return thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
    }

    /** Formats a method type as in {@code int (int, String)}. */
    public static String describe(MethodType type) {
        return type.parameterList().stream()
                .map(Class::getSimpleName)
                .collect(Collectors.joining(", ", type.returnType().getSimpleName() + " (", ")"));
    }
}
