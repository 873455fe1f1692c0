package trece.loader.patch;

import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import javassist.CannotCompileException;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.BootstrapMethodsAttribute;
import javassist.bytecode.ClassFile;
import javassist.bytecode.ConstPool;
import javassist.bytecode.Descriptor;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.image.Member;
import trece.loader.runtime.ArrayView;
import trece.loader.runtime.PortableStrings;
import trece.loader.runtime.SavedRandom;

/**
 * Replaces the parts of the JDK that depend on the host or that hide state: {@code Math} with {@code StrictMath}, the
 * default locale with a fixed one, and {@code Random} and {@code Arrays.asList} with classes that can be saved.
 */
final class PortabilityPatch {
    private static final String RANDOM = Random.class.getName();

    /** The descriptor of the replacement for each method of {@code String}, by name and descriptor. */
    private static final Map<String, String> STRING_METHODS = Map.of(
            "format(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/String;",
                    "(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/String;",
            "formatted([Ljava/lang/Object;)Ljava/lang/String;",
                    "(Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/String;",
            "toUpperCase()Ljava/lang/String;", "(Ljava/lang/String;)Ljava/lang/String;",
            "toLowerCase()Ljava/lang/String;", "(Ljava/lang/String;)Ljava/lang/String;",
            "getBytes()[B", "(Ljava/lang/String;)[B");

    private final ConstPool pool;

    private PortabilityPatch(ConstPool pool) {
        this.pool = pool;
    }

    static void apply(ClassFile file) throws BadBytecode {
        file.getConstPool()
                .renameClass(
                        Descriptor.toJvmName(Math.class.getName()), Descriptor.toJvmName(StrictMath.class.getName()));
        PortabilityPatch patch = new PortabilityPatch(file.getConstPool());
        for (MethodInfo method : file.getMethods()) {
            for (Instructions.Instruction instruction : Instructions.of(method)) {
                patch.redirect(method, instruction);
            }
        }
        patch.redirectMethodReferences(file);
        if (RANDOM.equals(file.getSuperclass())) {
            try {
                file.setSuperclass(SavedRandom.class.getName());
            } catch (CannotCompileException e) {
                throw new BadBytecode("cannot change the superclass", e);
            }
        }
    }

    private void redirect(MethodInfo method, Instructions.Instruction instruction) {
        if (instruction.opcode() == Opcode.NEW
                && pool.getClassInfo(instruction.operand()).equals(RANDOM)) {
            instruction.replace(method, Opcode.NEW, pool.addClassInfo(SavedRandom.class.getName()));
        } else if (instruction.namesMember() && instruction.opcode() != Opcode.INVOKEINTERFACE) {
            Member used = Instructions.member(pool, instruction.operand());
            int replacement = replacementFor(used);
            if (replacement != 0) {
                instruction.replace(
                        method, isConstructor(used) ? Opcode.INVOKESPECIAL : Opcode.INVOKESTATIC, replacement);
            }
        }
    }

    private void redirectMethodReferences(ClassFile file) {
        BootstrapMethodsAttribute.BootstrapMethod[] bootstraps = Instructions.bootstraps(file);
        for (BootstrapMethodsAttribute.BootstrapMethod bootstrap : bootstraps) {
            Arrays.setAll(bootstrap.arguments, i -> redirectHandle(bootstrap.arguments[i]));
        }
        if (bootstraps.length > 0) {
            file.addAttribute(new BootstrapMethodsAttribute(pool, bootstraps));
        }
    }

    private int redirectHandle(int constant) {
        if (pool.getTag(constant) != ConstPool.CONST_MethodHandle) {
            return constant;
        }
        Member used = Instructions.member(pool, pool.getMethodHandleIndex(constant));
        int replacement = replacementFor(used);
        int kind = isConstructor(used) ? ConstPool.REF_newInvokeSpecial : ConstPool.REF_invokeStatic;
        return replacement == 0 ? constant : pool.addMethodHandleInfo(kind, replacement);
    }

    /** The constant pool index of the method to call instead, or 0. */
    private int replacementFor(Member used) {
        if (used.owner().equals(RANDOM) && isConstructor(used)) {
            return pool.addMethodrefInfo(
                    pool.addClassInfo(SavedRandom.class.getName()), used.name(), used.descriptor());
        }
        if (used.owner().equals(Arrays.class.getName()) && used.name().equals("asList")) {
            return pool.addMethodrefInfo(pool.addClassInfo(ArrayView.class.getName()), used.name(), used.descriptor());
        }
        String descriptor = STRING_METHODS.get(used.name() + used.descriptor());
        if (descriptor != null && used.owner().equals(String.class.getName())) {
            return pool.addMethodrefInfo(pool.addClassInfo(PortableStrings.class.getName()), used.name(), descriptor);
        }
        return 0;
    }

    private static boolean isConstructor(Member member) {
        return member.name().equals(MethodInfo.nameInit);
    }
}
