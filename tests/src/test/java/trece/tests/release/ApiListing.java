package trece.tests.release;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The public API, one fact a line: {@code trece.div}, {@code trece.testing}, and the types of {@code trece.vm.host}
 * that their signatures expose. {@link #main} prints it, for a release's {@code api.txt}.
 */
final class ApiListing {
    private static final Pattern TRECE_TYPE = Pattern.compile("\\btrece(\\.[a-z]\\w*)+\\.[A-Z][\\w$]*");

    private ApiListing() {}

    public static void main(String[] arguments) throws ReflectiveOperationException {
        lines().forEach(System.out::println);
    }

    static SortedSet<String> lines() throws ReflectiveOperationException {
        Deque<Class<?>> pending = new ClassFileImporter()
                        .withImportOption(location -> !location.contains("Test.class") && !location.contains("Test$"))
                        .importPackages("trece.div", "trece.testing")
                        .stream()
                        .map(JavaClass::reflect)
                        .collect(Collectors.toCollection(ArrayDeque::new));
        Set<Class<?>> seen = new HashSet<>();
        SortedSet<String> lines = new TreeSet<>();
        while (!pending.isEmpty()) {
            Class<?> type = pending.remove();
            if (isVisible(type.getModifiers()) && seen.add(type)) {
                for (String fact : describe(type)) {
                    lines.add(type.getName() + ": " + fact.replace("java.lang.", ""));
                    for (String name : treceTypesIn(fact)) {
                        if (name.startsWith("trece.vm.host.")) {
                            pending.add(Class.forName(name));
                        }
                    }
                }
                pending.addAll(List.of(type.getDeclaredClasses()));
            }
        }
        return lines;
    }

    static List<String> treceTypesIn(String line) {
        return TRECE_TYPE.matcher(line).results().map(MatchResult::group).toList();
    }

    private static List<String> describe(Class<?> type) throws IllegalAccessException {
        List<String> facts = new ArrayList<>();
        facts.add(type.isAnnotation() ? "annotation" : type.isInterface() ? "interface" : "class");
        if (!Modifier.isFinal(type.getModifiers()) && !type.isSealed() && !type.isAnnotation()) {
            facts.add("can be extended");
        }
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Stream.of(type.getGenericInterfaces()))
                .filter(supertype -> supertype != Object.class)
                .forEach(supertype -> facts.add("extends " + supertype.getTypeName()));
        if (type.isAnnotationPresent(Target.class)) {
            Stream.of(type.getAnnotation(Target.class).value()).forEach(target -> facts.add("annotates " + target));
        }
        if (type.isAnnotationPresent(Retention.class)) {
            facts.add("retention " + type.getAnnotation(Retention.class).value());
        }
        for (Field field : visible(type.getDeclaredFields())) {
            boolean constant = Modifier.isStatic(field.getModifiers())
                    && Modifier.isFinal(field.getModifiers())
                    && (field.getType().isPrimitive() || field.getType() == String.class);
            facts.add(modifiers(field) + " " + field.getGenericType().getTypeName() + " " + field.getName()
                    + (constant ? " = " + field.get(null) : ""));
        }
        for (Constructor<?> constructor : visible(type.getDeclaredConstructors())) {
            facts.add(modifiers(constructor) + " new"
                    + signature(constructor.getGenericParameterTypes(), constructor.getGenericExceptionTypes()));
        }
        for (Method method : visible(type.getDeclaredMethods())) {
            facts.add(describe(method));
        }
        return facts;
    }

    private static String describe(Method method) {
        Object byDefault = method.getDefaultValue();
        String modifiers = byDefault == null ? modifiers(method) : "public";
        return modifiers + " " + method.getGenericReturnType().getTypeName() + " " + method.getName()
                + signature(method.getGenericParameterTypes(), method.getGenericExceptionTypes())
                + (method.isVarArgs() ? " varargs" : "")
                + (byDefault == null ? "" : " default " + Arrays.deepToString(new Object[] {byDefault}));
    }

    private static String signature(Type[] parameters, Type[] exceptions) {
        return "(" + names(parameters) + ")" + (exceptions.length == 0 ? "" : " throws " + names(exceptions));
    }

    private static String names(Type[] types) {
        return Stream.of(types).map(Type::getTypeName).collect(Collectors.joining(", "));
    }

    private static String modifiers(Member member) {
        return Modifier.toString(member.getModifiers()
                & (Modifier.PUBLIC | Modifier.PROTECTED | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT));
    }

    private static <T extends Member> List<T> visible(T[] members) {
        return Stream.of(members)
                .filter(member -> isVisible(member.getModifiers()) && !member.isSynthetic())
                .toList();
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }
}
