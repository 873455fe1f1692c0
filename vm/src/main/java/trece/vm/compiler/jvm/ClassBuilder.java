package trece.vm.compiler.jvm;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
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
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.process.RoutineRunner;

/**
 * One generated class. It reaches its console through static final fields, which HotSpot treats as constants: a call of
 * a built-in or of a module's function is direct, and can be inlined. The class's loader supplies their values.
 */
final class ClassBuilder {
    private static final int JAVA_17 = 61;

    private final ClassFile file;
    private final Map<String, String> descriptors = new HashMap<>();
    private final Bytecode initialiser;
    private final List<Object> links = new ArrayList<>();

    ClassBuilder(String name) {
        file = new ClassFile(false, name, null);
        file.setMajorVersion(JAVA_17);
        file.setAccessFlags(AccessFlag.PUBLIC | AccessFlag.FINAL | AccessFlag.SUPER);
        file.addInterface(RoutineRunner.class.getName());
        initialiser = new Bytecode(pool());
        Bytecode constructor = new Bytecode(pool(), 0, 1);
        constructor.addAload(0);
        constructor.addInvokespecial(Object.class.getName(), MethodInfo.nameInit, "()V");
        constructor.addOpcode(Opcode.RETURN);
        addMethod(AccessFlag.PUBLIC, MethodInfo.nameInit, "()V", constructor.toCodeAttribute());
    }

    String name() {
        return file.getName();
    }

    ConstPool pool() {
        return file.getConstPool();
    }

    void addMethod(int access, String name, String descriptor, CodeAttribute code) {
        MethodInfo method = new MethodInfo(pool(), name, descriptor);
        method.setAccessFlags(access);
        method.setCodeAttribute(code);
        file.addMethod2(method);
    }

    void push(Bytecode code, RuntimeRef ref) {
        push(code, ref.name(), ref.type(), ref);
    }

    void pushReceiver(Bytecode code, BuiltinDeclaration builtin) {
        String field = builtin.about().origin().name() + "-" + builtin.name();
        push(code, field, builtin.method().getDeclaringClass(), builtin);
    }

    void pushHandle(Bytecode code, ExternalFunction function) {
        push(code, "MODULE-" + function.name(), MethodHandle.class, function);
    }

    GeneratedClass finish() {
        initialiser.addOpcode(Opcode.RETURN);
        addMethod(AccessFlag.STATIC, MethodInfo.nameClinit, "()V", initialiser.toCodeAttribute());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            file.write(new DataOutputStream(bytes));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new GeneratedClass(name(), bytes.toByteArray(), links);
    }

    private void push(Bytecode code, String field, Class<?> type, Object link) {
        String descriptor = descriptors.get(field);
        if (descriptor == null) {
            descriptor = type.descriptorString();
            descriptors.put(field, descriptor);
            declare(field, type, link);
        }
        code.addGetstatic(Bytecode.THIS, field, descriptor);
    }

    private void declare(String field, Class<?> type, Object link) {
        FieldInfo info = new FieldInfo(pool(), field, type.descriptorString());
        info.setAccessFlags(AccessFlag.PRIVATE | AccessFlag.STATIC | AccessFlag.FINAL);
        file.addField2(info);
        initialiser.addLdc(pool().getThisClassInfo());
        initialiser.addIconst(links.size());
        initialiser.addInvokestatic(LinkedCode.class.getName(), "link", "(Ljava/lang/Class;I)Ljava/lang/Object;");
        initialiser.addCheckcast(type.getName());
        initialiser.addPutstatic(Bytecode.THIS, field, type.descriptorString());
        links.add(link);
    }
}
