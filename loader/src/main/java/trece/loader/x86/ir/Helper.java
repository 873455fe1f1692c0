package trece.loader.x86.ir;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A Java method that translated code calls. If it is not static, its receiver is the console's one object of that class.
 *
 * @param result null if it returns nothing
 */
public record Helper(
        Class<?> owner,
        String name,
        String descriptor,
        boolean isStatic,
        @Nullable ValueType result) {
    /** The only public method of this name. */
    public static Helper of(Class<?> owner, String name) {
        for (Method method : owner.getMethods()) {
            if (method.getName().equals(name)) {
                MethodType type = MethodType.methodType(method.getReturnType(), method.getParameterTypes());
                return of(owner, name, type, Modifier.isStatic(method.getModifiers()));
            }
        }
        throw new NoSuchMethodError(owner.getName() + "." + name);
    }

    /** A static method of the JDK, whose classes have too many methods to search. */
    public static Helper ofStatic(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        return of(owner, name, MethodType.methodType(result, parameters), true);
    }

    private static Helper of(Class<?> owner, String name, MethodType type, boolean isStatic) {
        Class<?> returned = type.returnType();
        ValueType result = returned.isPrimitive() && returned != void.class
                ? ValueType.valueOf(returned.getName().toUpperCase(Locale.ROOT))
                : null;
        return new Helper(owner, name, type.toMethodDescriptorString(), isStatic, result);
    }

    public IrValue.Computed apply(IrValue... arguments) {
        return new IrValue.Computed(this, List.of(arguments));
    }
}
