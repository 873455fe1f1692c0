package trece.loader.patch;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.Random;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.AnnotationsAttribute;
import javassist.bytecode.Bytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.ConstPool;
import javassist.bytecode.Descriptor;
import javassist.bytecode.FieldInfo;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import javassist.bytecode.annotation.Annotation;
import trece.div.Entity;
import trece.loader.runtime.NoInitMarker;
import trece.loader.runtime.SavedRandom;
import trece.loader.runtime.WasFinal;

/**
 * Lets a save state rebuild a module's objects without running its code: each class gets a constructor that sets
 * nothing, and the final fields that reflection cannot set (static fields and those of records) lose that modifier.
 */
final class StatePatch {
    private static final String NO_INIT_DESCRIPTOR = "(" + Descriptor.of(NoInitMarker.class.getName()) + ")V";

    /**
     * The classes from outside the module that a saved object may extend, each with the descriptor of the constructor
     * to call.
     */
    private static final Map<String, String> BASE_CLASSES = Map.of(
            Object.class.getName(), "()V",
            Record.class.getName(), "()V",
            Entity.class.getName(), "()V",
            Random.class.getName(), NO_INIT_DESCRIPTOR,
            SavedRandom.class.getName(), NO_INIT_DESCRIPTOR);

    private StatePatch() {}

    static void apply(ClassFile file, ModuleClasses classes) {
        if (file.isInterface()) {
            return;
        }
        for (FieldInfo field : file.getFields()) {
            if (mustBeSettable(file, field)) {
                field.setAccessFlags(field.getAccessFlags() & ~AccessFlag.FINAL);
                field.addAttribute(wasFinal(file.getConstPool(), field));
            }
        }
        List<String> chain = classes.superclasses(file.getName());
        if (BASE_CLASSES.containsKey(chain.get(chain.size() - 1))) {
            addNoInitConstructor(file);
        }
    }

    private static boolean mustBeSettable(ClassFile file, FieldInfo field) {
        int flags = field.getAccessFlags();
        if (!Modifier.isStatic(flags)) {
            return file.getSuperclass().equals(Record.class.getName());
        }
        int fixed = AccessFlag.TRANSIENT | AccessFlag.SYNTHETIC | AccessFlag.ENUM;
        return Modifier.isFinal(flags) && (flags & fixed) == 0 && field.getConstantValue() == 0;
    }

    private static AnnotationsAttribute wasFinal(ConstPool pool, FieldInfo field) {
        AnnotationsAttribute annotations =
                field.getAttribute(AnnotationsAttribute.visibleTag) instanceof AnnotationsAttribute present
                        ? present
                        : new AnnotationsAttribute(pool, AnnotationsAttribute.visibleTag);
        annotations.addAnnotation(new Annotation(WasFinal.class.getName(), pool));
        return annotations;
    }

    private static void addNoInitConstructor(ClassFile file) {
        String inherited = BASE_CLASSES.getOrDefault(file.getSuperclass(), NO_INIT_DESCRIPTOR);
        MethodInfo constructor = new MethodInfo(file.getConstPool(), MethodInfo.nameInit, NO_INIT_DESCRIPTOR);
        constructor.setAccessFlags(AccessFlag.PUBLIC | AccessFlag.SYNTHETIC);
        Bytecode code = Instructions.bodyFor(constructor);
        code.addAload(0);
        if (inherited.equals(NO_INIT_DESCRIPTOR)) {
            code.addAload(1);
        }
        code.addInvokespecial(file.getSuperclass(), MethodInfo.nameInit, inherited);
        code.addOpcode(Opcode.RETURN);
        constructor.setCodeAttribute(code.toCodeAttribute());
        file.addMethod2(constructor);
    }
}
