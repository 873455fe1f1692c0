package trece.loader.state;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.loader.image.Member;
import trece.loader.link.LinkedModule;
import trece.vm.core.state.StateException;

/** The names of classes in a state: {@code SHADE:Shade$Cloud} for a module's, the binary name for any other. */
final class TypeNames {
    private static final List<Class<?>> PRIMITIVES = List.of(
            boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class);

    private final List<LinkedModule> modules;
    private final Map<Class<?>, String> names = new HashMap<>();
    private final Map<String, Class<?>> classes = new HashMap<>();

    TypeNames(List<LinkedModule> modules) {
        this.modules = modules;
        PRIMITIVES.forEach(type -> classes.put(type.getName(), type));
    }

    static boolean isOfModule(Class<?> type) {
        return type.getClassLoader() instanceof LinkedModule;
    }

    /** As in "the field Shade.rows of module SHADE". */
    static String describe(Field field) {
        Class<?> owner = field.getDeclaringClass();
        return "the field " + new Member(owner.getName(), field.getName(), "")
                + (isOfModule(owner) ? " of module " + owner.getClassLoader().getName() : "");
    }

    String nameOf(Class<?> type) {
        String name = names.get(type);
        if (name == null) {
            name = type.isArray()
                    ? nameOf(type.componentType()) + "[]"
                    : isOfModule(type) ? type.getClassLoader().getName() + ":" + type.getName() : type.getName();
            names.put(type, name);
        }
        return name;
    }

    Class<?> named(String name) {
        Class<?> type = classes.get(name);
        if (type == null) {
            type = name.endsWith("[]")
                    ? named(name.substring(0, name.length() - 2)).arrayType()
                    : find(name);
            classes.put(name, type);
        }
        return type;
    }

    /** As {@link #named}, for a class whose static fields are about to be set. */
    Class<?> ofModule(String name) {
        Class<?> type = named(name);
        if (!isOfModule(type)) {
            throw new StateException("it is damaged: " + name + " is not a class of a module");
        }
        return type;
    }

    List<Class<?>> enums() {
        return modules.stream()
                .flatMap(module -> module.classes().stream())
                .filter(Class::isEnum)
                .toList();
    }

    /** Loads a class without initialising it; the codecs instantiate only the modules' own classes. */
    private Class<?> find(String name) {
        for (LinkedModule module : modules) {
            Class<?> type = name.startsWith(module.getName() + ":")
                    ? module.find(name.substring(module.getName().length() + 1))
                    : null;
            if (type != null) {
                return type;
            }
        }
        try {
            return Class.forName(name, false, TypeNames.class.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new StateException("it holds a " + name + ", which the modules no longer have", e);
        }
    }
}
