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
 * Checks every reference in a module's classes against the {@link AllowList}: supertypes, fields, calls,
 * constants, and the method handles behind lambdas and method references.
 */
final class AllowListVerifier {
    private static final int MAX_SHOWN = 10;

    private final ModuleClasses classes;
    private final ModuleAnnotations declared;
    private final Set<String> violations = new LinkedHashSet<>();
    private final Set<Member> allowed = new HashSet<>();

    private AllowListVerifier(ModuleClasses classes, ModuleAnnotations declared) {
        this.classes = classes;
        this.declared = declared;
    }

    static void check(String module, ModuleClasses classes, ModuleAnnotations declared)
            throws BadBytecode, ModuleException {
        AllowListVerifier verifier = new AllowListVerifier(classes, declared);
        for (ClassFile file : classes.all()) {
            verifier.checkClass(file);
        }
        if (!verifier.violations.isEmpty()) {
            String list = verifier.violations.stream().limit(MAX_SHOWN).collect(Collectors.joining("\n  "));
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
                            locationOf(member, file, method.getLineNumber(instruction.position())), file, instruction);
                }
            }
        }
    }

    private void checkDeclaration(Member member, MethodInfo method) {
        if (Modifier.isNative(method.getAccessFlags()) && !declared.imports().containsKey(member)) {
            violations.add(
                    member + " is native: a module has no native libraries; bind it to a symbol with @DivImport");
        }
        if (member.name().equals("finalize") && member.descriptor().equals("()V")) {
            violations.add(member + " would run on another thread; use divend() or Entity.removed()");
        }
        if (WatchdogPatch.catchesBackwards(method)) {
            violations.add(member
                    + " can loop through an exception handler, unseen by the runaway guard; compile it with javac");
        }
    }

    private void checkInstruction(String location, ClassFile file, Instructions.Instruction instruction) {
        ConstPool pool = file.getConstPool();
        if (instruction.opcode() == Opcode.MONITORENTER) {
            violations.add(location + " uses synchronized: a module has one thread; leave it out");
        } else if (instruction.namesMember()) {
            checkMember(location, Instructions.member(pool, instruction.operand()));
        } else if (instruction.opcode() == Opcode.INVOKEDYNAMIC) {
            checkBootstrap(
                    location,
                    pool,
                    Instructions.bootstraps(file)[pool.getInvokeDynamicBootstrap(instruction.operand())]);
        } else {
            checkConstant(location, pool, instruction.operand());
        }
    }

    private void checkBootstrap(String location, ConstPool pool, BootstrapMethodsAttribute.BootstrapMethod bootstrap) {
        Member bootstrapMethod = Instructions.member(pool, pool.getMethodHandleIndex(bootstrap.methodRef));
        if (!AllowList.allowsBootstrap(bootstrapMethod)) {
            violations.add(location + " links a call with " + nameOf(bootstrapMethod)
                    + ": a module has no reflection; use a lambda");
        }
        for (int argument : bootstrap.arguments) {
            checkConstant(location, pool, argument);
        }
    }

    private void checkConstant(String location, ConstPool pool, int index) {
        switch (pool.getTag(index)) {
            case ConstPool.CONST_Class -> checkType(location, "uses", pool.getClassInfo(index));
            case ConstPool.CONST_MethodHandle ->
                checkMember(location, Instructions.member(pool, pool.getMethodHandleIndex(index)));
            case ConstPool.CONST_Dynamic ->
                violations.add(location + " computes a constant by reflection; compile it with --release 17");
            default -> {}
        }
    }

    private void checkType(String location, String verb, String type) {
        String reason = type.startsWith("[") || classes.contains(type) ? null : AllowList.reasonToRefuse(type);
        if (reason != null) {
            violations.add(location + " " + verb + " " + type + ": " + reason);
        }
    }

    /** A member that a module's class inherits from outside is checked against each class that could declare it. */
    private void checkMember(String location, Member member) {
        if (allowed.contains(member) || classes.resolve(member) != null) {
            return;
        }
        for (String owner :
                classes.foreignAncestors(member.owner().startsWith("[") ? Object.class.getName() : member.owner())) {
            Member foreign = new Member(owner, member.name(), member.descriptor());
            String reason = AllowList.reasonToRefuse(foreign);
            if (reason != null) {
                violations.add(location + " uses " + nameOf(foreign) + ": " + reason);
                return;
            }
        }
        allowed.add(member);
    }

    /**
     * A constructor is reported by its class's name, so that {@code new} and the call that follows give one message.
     */
    private static String nameOf(Member member) {
        return member.name().equals(MethodInfo.nameInit) ? member.owner() : member.owner() + "." + member.name();
    }

    private static String locationOf(Member method, ClassFile file, int line) {
        return line < 0 || file.getSourceFile() == null
                ? method.toString()
                : method + " (" + file.getSourceFile() + ":" + line + ")";
    }
}
