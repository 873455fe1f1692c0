package trece.loader.patch;

import java.lang.invoke.LambdaMetafactory;
import java.util.List;
import javassist.bytecode.AccessFlag;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.Bytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.ConstPool;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;

/**
 * Lets a save state recreate a module's lambdas. Each {@code invokedynamic} that creates one moves into a static
 * factory method of its own, whose parameters are the captured values.
 */
public final class LambdaPatch {
    /** A factory's name is this prefix and its number within its class. Save states hold these names. */
    public static final String FACTORY_PREFIX = "make$lambda$";

    private LambdaPatch() {}

    static void apply(ClassFile file) throws BadBytecode {
        int factories = 0;
        for (MethodInfo method : List.copyOf(file.getMethods())) {
            for (Instructions.Instruction instruction : Instructions.of(method)) {
                if (createsLambda(file, instruction)) {
                    // The two zeros that end an invokedynamic are left behind as two nops.
                    instruction.replace(
                            method,
                            Opcode.INVOKESTATIC,
                            addFactory(file, FACTORY_PREFIX + factories++, instruction.operand()));
                }
            }
        }
    }

    private static boolean createsLambda(ClassFile file, Instructions.Instruction instruction) {
        if (instruction.opcode() != Opcode.INVOKEDYNAMIC) {
            return false;
        }
        ConstPool pool = file.getConstPool();
        int bootstrap = Instructions.bootstraps(file)[pool.getInvokeDynamicBootstrap(instruction.operand())].methodRef;
        return Instructions.member(pool, pool.getMethodHandleIndex(bootstrap))
                .owner()
                .equals(LambdaMetafactory.class.getName());
    }

    /** Returns the constant pool index of the new method. */
    private static int addFactory(ClassFile file, String name, int callSite) {
        ConstPool pool = file.getConstPool();
        String descriptor = pool.getInvokeDynamicType(callSite);
        MethodInfo factory = new MethodInfo(pool, name, descriptor);
        factory.setAccessFlags(AccessFlag.PRIVATE | AccessFlag.STATIC | AccessFlag.SYNTHETIC);
        Bytecode code = Instructions.bodyFor(factory);
        Instructions.loadParameters(code, descriptor);
        code.add(Opcode.INVOKEDYNAMIC);
        code.addIndex(callSite);
        code.addIndex(0);
        code.growStack(1);
        Instructions.returnResult(code, descriptor);
        factory.setCodeAttribute(code.toCodeAttribute());
        file.addMethod2(factory);
        return file.isInterface()
                ? pool.addInterfaceMethodrefInfo(pool.getThisClassInfo(), name, descriptor)
                : pool.addMethodrefInfo(pool.getThisClassInfo(), name, descriptor);
    }
}
