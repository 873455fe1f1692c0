package trece.loader.x86.emit;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.Bytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.CodeAttribute;
import javassist.bytecode.ConstPool;
import javassist.bytecode.FieldInfo;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.x86.cpu.Subroutine;
import trece.loader.x86.cpu.X86Fault;

/**
 * The class of one translated function. Its static method {@value #ENTRY_METHOD} is the function, and an instance is a
 * {@link Subroutine} for indirect calls. It reaches its console through static final fields, one for each type of object,
 * which HotSpot treats as constants.
 */
final class FunctionClass {
    static final String ENTRY_METHOD = "call";

    /** Classes of this version need no stack map frames, since the JVM infers the types as it verifies them. */
    private static final int JAVA_5 = 49;

    private static final String PREFIX = "trece.x86.Function";

    private final ClassFile file;
    private final Map<Class<?>, String> constants = new HashMap<>();
    private final Bytecode initialiser;
    private final List<Integer> lineAddresses = new ArrayList<>();

    FunctionClass(int address) {
        file = new ClassFile(false, nameOf(address), null);
        file.setMajorVersion(JAVA_5);
        file.setAccessFlags(AccessFlag.PUBLIC | AccessFlag.FINAL | AccessFlag.SUPER);
        file.addInterface(Subroutine.class.getName());
        initialiser = new Bytecode(file.getConstPool());

        Bytecode constructor = new Bytecode(file.getConstPool(), 0, 1);
        constructor.addAload(0);
        constructor.addInvokespecial(Object.class.getName(), MethodInfo.nameInit, "()V");
        constructor.addOpcode(Opcode.RETURN);
        addMethod(AccessFlag.PUBLIC, MethodInfo.nameInit, "()V", constructor.toCodeAttribute());

        Bytecode run = new Bytecode(file.getConstPool(), 0, 1);
        run.addInvokestatic(name(), ENTRY_METHOD, "()V");
        run.addOpcode(Opcode.RETURN);
        addMethod(AccessFlag.PUBLIC, "run", "()V", run.toCodeAttribute());
    }

    static String nameOf(int address) {
        return PREFIX + X86Fault.hex(address);
    }

    static boolean isName(String className) {
        return className.startsWith(PREFIX);
    }

    static int addressOf(String className) {
        return Integer.parseInt(className.substring(PREFIX.length()), 16);
    }

    String name() {
        return file.getName();
    }

    /** The x86 address that each line number stands for. */
    int[] lineAddresses() {
        int[] addresses = new int[lineAddresses.size()];
        for (int line = 0; line < addresses.length; line++) {
            addresses[line] = lineAddresses.get(line);
        }
        return addresses;
    }

    MethodCode newCode() {
        return new MethodCode(file.getConstPool(), lineAddresses);
    }

    void addStaticMethod(String name, String descriptor, MethodCode code) {
        addMethod(AccessFlag.PUBLIC | AccessFlag.STATIC, name, descriptor, code.finish());
    }

    /** Pushes the console's object of a type; see {@link Translator#constant}. */
    void pushConstant(Bytecode code, Class<?> type) {
        String field = constants.get(type);
        if (field == null) {
            field = "constant" + constants.size();
            constants.put(type, field);
            declare(field, type);
        }
        code.addGetstatic(Bytecode.THIS, field, type.descriptorString());
    }

    byte[] finish() {
        initialiser.addOpcode(Opcode.RETURN);
        addMethod(AccessFlag.STATIC, MethodInfo.nameClinit, "()V", initialiser.toCodeAttribute());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            file.write(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private void declare(String field, Class<?> type) {
        ConstPool pool = file.getConstPool();
        FieldInfo info = new FieldInfo(pool, field, type.descriptorString());
        info.setAccessFlags(AccessFlag.PRIVATE | AccessFlag.STATIC | AccessFlag.FINAL);
        file.addField2(info);
        initialiser.addLdc(pool.getThisClassInfo());
        initialiser.addLdc(pool.addClassInfo(type.getName()));
        initialiser.addInvokestatic(
                Translator.class.getName(), "constant", "(Ljava/lang/Class;Ljava/lang/Class;)Ljava/lang/Object;");
        initialiser.addCheckcast(type.getName());
        initialiser.addPutstatic(Bytecode.THIS, field, type.descriptorString());
    }

    private void addMethod(int access, String name, String descriptor, CodeAttribute code) {
        MethodInfo method = new MethodInfo(file.getConstPool(), name, descriptor);
        method.setAccessFlags(access);
        method.setCodeAttribute(code);
        file.addMethod2(method);
    }
}
