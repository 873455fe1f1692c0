package trece.vm.core.builtin;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One built-in, as its {@link Builtin} method declares it.
 *
 * @param path the fields that lead from the machine to the object that has the method
 */
public record BuiltinDeclaration(String name, String topic, Builtin about, Method method, List<Field> path) {
    public int arity() {
        return method.getParameterCount();
    }

    /** How to call it, as in {@code get_pixel(x, y)}. */
    public String signature() {
        return name + "(" + String.join(", ", parameterNames()) + ")";
    }

    /** The names of the arguments that a program writes. */
    public List<String> parameterNames() {
        List<String> names = new ArrayList<>();
        for (Parameter parameter : method.getParameters()) {
            names.add(snakeCase(parameter.getName()));
        }
        return about.takesStructAndField() ? List.of("struct_name", "field_name", names.get(names.size() - 1)) : names;
    }

    /** The role of a parameter, or null if it declares none. */
    public Argument.@Nullable Role roleOf(int parameter) {
        Argument argument = method.getParameters()[parameter].getAnnotation(Argument.class);
        return argument == null ? null : argument.value();
    }

    /** The object within this machine that the method is called on. */
    public Object receiver(Object machine) {
        Object part = machine;
        try {
            for (Field field : path) {
                part = field.get(part);
            }
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot reach the built-in " + name, e);
        }
        return part;
    }

    private static String snakeCase(String camelCase) {
        StringBuilder name = new StringBuilder();
        for (int i = 0; i < camelCase.length(); i++) {
            char c = camelCase.charAt(i);
            name.append(Character.isUpperCase(c) ? "_" : "").append(Character.toLowerCase(c));
        }
        return name.toString();
    }
}
