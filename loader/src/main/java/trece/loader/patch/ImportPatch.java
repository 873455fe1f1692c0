package trece.loader.patch;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.BootstrapMethodsAttribute;
import javassist.bytecode.BootstrapMethodsAttribute.BootstrapMethod;
import javassist.bytecode.Bytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.ConstPool;
import javassist.bytecode.FieldInfo;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.image.Import;
import trece.loader.image.Member;
import trece.loader.runtime.Bindings;
import trece.loader.runtime.ModuleLinkage;

/**
 * Binds imports to their symbols. An imported method gets a body of one {@code invokedynamic}; an imported field is
 * replaced by a getter and a setter of the same form, which the JIT compiler reduces to a read or a write of the symbol
 * itself.
 */
final class ImportPatch {
    private static final String LINK_DESCRIPTOR = MethodType.methodType(
                    CallSite.class, MethodHandles.Lookup.class, String.class, MethodType.class, String.class)
            .toMethodDescriptorString();

    private final ModuleClasses classes;
    private final Map<Member, Import> imports;
    private final Set<String> assignedImports = new TreeSet<>();

    /** Maps each field reference to the imported field that it resolves to. Computed before any field is removed. */
    private final Map<Member, Member> fields = new HashMap<>();

    ImportPatch(ModuleClasses classes, Map<Member, Import> imports) {
        this.classes = classes;
        this.imports = imports;
        for (ClassFile file : classes.all()) {
            imports.keySet()
                    .forEach(
                            member -> resolveReference(new Member(file.getName(), member.name(), member.descriptor())));
        }
    }

    /** Gives the native methods of a module's copy of {@code Div} their bodies. */
    static void bindServices(ClassFile div) {
        for (MethodInfo method : div.getMethods()) {
            if (Modifier.isNative(method.getAccessFlags())) {
                bind(div, method, ModuleLinkage.Access.SERVICE, method.getName());
            }
        }
    }

    Set<String> assignedImports() {
        return Collections.unmodifiableSet(assignedImports);
    }

    void apply(ClassFile file) throws BadBytecode {
        for (MethodInfo method : file.getMethods()) {
            for (Instructions.Instruction instruction : Instructions.of(method)) {
                if (instruction.opcode() == Opcode.GETSTATIC || instruction.opcode() == Opcode.PUTSTATIC) {
                    redirect(method, instruction);
                }
            }
            Import symbol = imports.get(new Member(file.getName(), method.getName(), method.getDescriptor()));
            if (symbol != null) {
                bind(file, method, ModuleLinkage.Access.CALL, symbol.name());
            }
        }
        for (FieldInfo field : List.copyOf(file.getFields())) {
            Import symbol = imports.get(new Member(file.getName(), field.getName(), field.getDescriptor()));
            if (symbol != null) {
                file.getFields().remove(field);
                addAccessor(file, field, ModuleLinkage.Access.READ, symbol);
                addAccessor(file, field, ModuleLinkage.Access.WRITE, symbol);
            }
        }
    }

    private void resolveReference(Member reference) {
        Member declaration = classes.resolve(reference);
        if (declaration != null && imports.containsKey(declaration)) {
            fields.put(reference, declaration);
        }
    }

    private void redirect(MethodInfo method, Instructions.Instruction instruction) {
        ConstPool pool = method.getConstPool();
        Member field = Instructions.member(pool, instruction.operand());
        Import symbol = imports.get(fields.get(field));
        if (symbol == null) {
            return;
        }
        ModuleLinkage.Access access =
                instruction.opcode() == Opcode.GETSTATIC ? ModuleLinkage.Access.READ : ModuleLinkage.Access.WRITE;
        if (access == ModuleLinkage.Access.WRITE) {
            assignedImports.add(symbol.name());
        }
        int accessor = pool.addMethodrefInfo(
                pool.addClassInfo(field.owner()), accessorName(field.name()), accessorDescriptor(access, symbol));
        instruction.replace(method, Opcode.INVOKESTATIC, accessor);
    }

    private static void addAccessor(ClassFile file, FieldInfo field, ModuleLinkage.Access access, Import symbol) {
        MethodInfo accessor =
                new MethodInfo(file.getConstPool(), accessorName(field.getName()), accessorDescriptor(access, symbol));
        int visibility = field.getAccessFlags() & (AccessFlag.PUBLIC | AccessFlag.PROTECTED | AccessFlag.PRIVATE);
        accessor.setAccessFlags(visibility | AccessFlag.STATIC | AccessFlag.SYNTHETIC);
        bind(file, accessor, access, symbol.name());
        file.addMethod2(accessor);
    }

    private static String accessorName(String field) {
        return "import$" + field;
    }

    private static String accessorDescriptor(ModuleLinkage.Access access, Import symbol) {
        return access == ModuleLinkage.Access.READ ? "()" + symbol.signature() : "(" + symbol.signature() + ")V";
    }

    private static void bind(ClassFile file, MethodInfo method, ModuleLinkage.Access access, String symbol) {
        method.setAccessFlags(method.getAccessFlags() & ~AccessFlag.NATIVE);
        String descriptor = method.getDescriptor();
        Bytecode code = Instructions.bodyFor(method);
        Instructions.loadParameters(code, descriptor);
        code.addInvokedynamic(addBootstrap(file, symbol), access.name(), descriptor);
        Instructions.returnResult(code, descriptor);
        method.setCodeAttribute(code.toCodeAttribute());
    }

    private static int addBootstrap(ClassFile file, String symbol) {
        ConstPool pool = file.getConstPool();
        int link = pool.addMethodrefInfo(pool.addClassInfo(Bindings.class.getName()), "link", LINK_DESCRIPTOR);
        BootstrapMethod[] before = Instructions.bootstraps(file);
        BootstrapMethod[] after = Arrays.copyOf(before, before.length + 1);
        after[before.length] = new BootstrapMethod(
                pool.addMethodHandleInfo(ConstPool.REF_invokeStatic, link), new int[] {pool.addStringInfo(symbol)});
        file.addAttribute(new BootstrapMethodsAttribute(pool, after));
        return before.length;
    }
}
