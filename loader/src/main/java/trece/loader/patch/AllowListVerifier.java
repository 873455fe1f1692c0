package trece.loader.patch;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.stream.Collectors;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.BootstrapMethodsAttribute;
import javassist.bytecode.ClassFile;
import javassist.bytecode.ConstPool;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.image.Member;
import trece.loader.image.ModuleAnnotations;
import trece.loader.image.ModuleException;

/**
 * Holds every way in which a class can name other code against the {@link AllowList}: supertypes, fields, calls,
 * constants, and the method handles behind lambdas and method references.
 */
final class AllowListVerifier {
    private static final int MAX_SHOWN = 10;

    private final ModuleClasses classes;
    private final ModuleAnnotations declared;
    private final Set<String> refusals = new LinkedHashSet<>();
    private final Set<Member> cleared = new HashSet<>();

    private AllowListVerifier(ModuleClasses classes, ModuleAnnotations declared) {
        this.classes = classes;
        this.declared = declared;
    }

    static void check(String module, ModuleClasses classes, ModuleAnnotations declared)
            throws BadBytecode, ModuleException {
        AllowListVerifier vetting = new AllowListVerifier(classes, declared);
        for (ClassFile file : classes.all()) {
            vetting.checkClass(file);
        }
        if (!vetting.refusals.isEmpty()) {
            String list = vetting.refusals.stream().limit(MAX_SHOWN).collect(Collectors.joining("\n  "));
            throw new ModuleException(
                    "module %s is refused:\n  %s\n--trust %s lifts these rules, for code that you would run outside the console too"
                            .formatted(module, list, module));
        }
    }

    private void checkClass(ClassFile file) throws BadBytecode {
        checkType(file.getName(), "extends", file.getSuperclass());
        for (String implemented : file.getInterfaces()) {
            checkType(file.getName(), "implements", implemented);
        }
        for (MethodInfo method : file.getMethods()) {
            Member member = new Member(file.getName(), method.getName(), method.getDescriptor());
            checkDeclaration(member, method);
            for (Instructions.Instruction instruction : Instructions.of(method)) {
                if (instruction.operand() != 0 || instruction.opcode() == Opcode.MONITORENTER) {
                    checkInstruction(
                            placeOf(member, file, method.getLineNumber(instruction.position())), file, instruction);
                }
            }
        }
    }

    private void checkDeclaration(Member member, MethodInfo method) {
        if (Modifier.isNative(method.getAccessFlags()) && !declared.imports().containsKey(member)) {
            refusals.add(member + " is native: a module has no native libraries; bind it to a symbol with @DivImport");
        }
        if (member.name().equals("finalize") && member.descriptor().equals("()V")) {
            refusals.add(member + " would run on another thread; use divend() or Entity.removed()");
        }
        if (GuardPatch.catchesBackwards(method)) {
            refusals.add(member
                    + " can loop through an exception handler, unseen by the runaway guard; compile it with javac");
        }
    }

    private void checkInstruction(String place, ClassFile file, Instructions.Instruction instruction) {
        ConstPool pool = file.getConstPool();
        if (instruction.opcode() == Opcode.MONITORENTER) {
            refusals.add(place + " uses synchronized: a module has one thread; leave it out");
        } else if (instruction.namesMember()) {
            checkMember(place, Instructions.member(pool, instruction.operand()));
        } else if (instruction.opcode() == Opcode.INVOKEDYNAMIC) {
            checkBootstrap(
                    place, pool, Instructions.bootstraps(file)[pool.getInvokeDynamicBootstrap(instruction.operand())]);
        } else {
            checkConstant(place, pool, instruction.operand());
        }
    }

    private void checkBootstrap(String place, ConstPool pool, BootstrapMethodsAttribute.BootstrapMethod bootstrap) {
        Member linker = Instructions.member(pool, pool.getMethodHandleIndex(bootstrap.methodRef));
        if (!AllowList.allowsBootstrap(linker)) {
            refusals.add(place + " links a call with " + nameOf(linker) + ": a module has no reflection; use a lambda");
        }
        for (int argument : bootstrap.arguments) {
            checkConstant(place, pool, argument);
        }
    }

    private void checkConstant(String place, ConstPool pool, int index) {
        switch (pool.getTag(index)) {
            case ConstPool.CONST_Class -> checkType(place, "uses", pool.getClassInfo(index));
            case ConstPool.CONST_MethodHandle ->
                checkMember(place, Instructions.member(pool, pool.getMethodHandleIndex(index)));
            case ConstPool.CONST_Dynamic ->
                refusals.add(place + " computes a constant by reflection; compile it with --release 17");
            default -> {}
        }
    }

    private void checkType(String place, String verb, String type) {
        String objection = type.startsWith("[") || classes.contains(type) ? null : AllowList.objectionTo(type);
        if (objection != null) {
            refusals.add(place + " " + verb + " " + type + ": " + objection);
        }
    }

    /** What a class of the module only inherits is judged as a member of each class that it may come from. */
    private void checkMember(String place, Member member) {
        if (cleared.contains(member) || classes.resolve(member) != null) {
            return;
        }
        for (String owner :
                classes.foreignAncestors(member.owner().startsWith("[") ? Object.class.getName() : member.owner())) {
            Member foreign = new Member(owner, member.name(), member.descriptor());
            String objection = AllowList.objectionTo(foreign);
            if (objection != null) {
                refusals.add(place + " uses " + nameOf(foreign) + ": " + objection);
                return;
            }
        }
        cleared.add(member);
    }

    /** A constructor goes by its class, so that {@code new} and the call that follows make one refusal. */
    private static String nameOf(Member member) {
        return member.name().equals(MethodInfo.nameInit) ? member.owner() : member.owner() + "." + member.name();
    }

    private static String placeOf(Member method, ClassFile file, int line) {
        return line < 0 || file.getSourceFile() == null
                ? method.toString()
                : method + " (" + file.getSourceFile() + ":" + line + ")";
    }
}
