package trece.loader.patch;

import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javassist.bytecode.ClassFile;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ClassFiles;
import trece.loader.image.Member;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;

/** The class files of one module, with member resolution through their superclasses. */
final class ModuleClasses {
    private final Map<String, ClassFile> files = new TreeMap<>();

    ModuleClasses(ModuleImage image) throws ModuleException {
        for (byte[] bytes : image.classes().values()) {
            ClassFile file = ClassFiles.parse(image.name(), bytes);
            files.put(file.getName(), file);
        }
    }

    Collection<ClassFile> all() {
        return files.values();
    }

    boolean contains(String className) {
        return files.containsKey(className);
    }

    /** The member that a reference resolves to, if the module declares it and it is not abstract. */
    @Nullable
    Member resolve(Member reference) {
        for (String name : superclasses(reference.owner())) {
            ClassFile file = files.get(name);
            if (file != null && implementsMember(file, reference)) {
                return new Member(name, reference.name(), reference.descriptor());
            }
        }
        return null;
    }

    /** The classes and interfaces from outside the module that a class is, extends or implements. */
    Set<String> foreignAncestors(String className) {
        Set<String> seen = new LinkedHashSet<>();
        Deque<String> pending = new ArrayDeque<>(List.of(className));
        while (!pending.isEmpty()) {
            String name = pending.remove();
            ClassFile file = files.get(name);
            if (seen.add(name) && file != null) {
                pending.add(file.getSuperclass());
                pending.addAll(List.of(file.getInterfaces()));
            }
        }
        seen.removeAll(files.keySet());
        return seen;
    }

    /** A class, its superclass and so on, up to the first that is not the module's. */
    List<String> superclasses(String className) {
        Set<String> chain = new LinkedHashSet<>();
        String name = className;
        while (chain.add(name) && files.containsKey(name)) {
            name = files.get(name).getSuperclass();
        }
        return List.copyOf(chain);
    }

    private static boolean implementsMember(ClassFile file, Member wanted) {
        return file.getFields().stream().anyMatch(field -> is(wanted, field.getName(), field.getDescriptor()))
                || file.getMethods().stream()
                        .anyMatch(method -> is(wanted, method.getName(), method.getDescriptor())
                                && !Modifier.isAbstract(method.getAccessFlags()));
    }

    private static boolean is(Member member, String name, String descriptor) {
        return member.name().equals(name) && member.descriptor().equals(descriptor);
    }
}
