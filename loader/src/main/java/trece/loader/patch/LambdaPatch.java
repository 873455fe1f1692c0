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
 * Lets a save state make a module's lambdas again. Each place that makes one moves into a static method of its own, a
 * maker, which takes what the lambda captures.
 */
public final class LambdaPatch {
    /** A maker's name is this and its number within its class. */
    public static final String MAKER = "make$lambda$";

    private LambdaPatch() {}

    static void apply(ClassFile file) throws BadBytecode {
        int makers = 0;
        for (MethodInfo method : List.copyOf(file.getMethods())) {
            for (Instructions.Instruction instruction : Instructions.of(method)) {
                if (makesLambda(file, instruction)) {
                    // The two zeros that end an invokedynamic are left behind as two nops.
                    instruction.replace(
                            method, Opcode.INVOKESTATIC, addMaker(file, MAKER + makers++, instruction.operand()));
                }
            }
        }
    }

    private static boolean makesLambda(ClassFile file, Instructions.Instruction instruction) {
        if (instruction.opcode() != Opcode.INVOKEDYNAMIC) {
            return false;
        }
        ConstPool pool = file.getConstPool();
        int linker = Instructions.bootstraps(file)[pool.getInvokeDynamicBootstrap(instruction.operand())].methodRef;
        return Instructions.member(pool, pool.getMethodHandleIndex(linker))
                .owner()
                .equals(LambdaMetafactory.class.getName());
    }

    /** Returns the constant by which to call it. */
    private static int addMaker(ClassFile file, String name, int callSite) {
        ConstPool pool = file.getConstPool();
        String descriptor = pool.getInvokeDynamicType(callSite);
        MethodInfo maker = new MethodInfo(pool, name, descriptor);
        maker.setAccessFlags(AccessFlag.PRIVATE | AccessFlag.STATIC | AccessFlag.SYNTHETIC);
        Bytecode code = Instructions.bodyFor(maker);
        Instructions.loadParameters(code, descriptor);
        code.add(Opcode.INVOKEDYNAMIC);
        code.addIndex(callSite);
        code.addIndex(0);
        code.growStack(1);
        Instructions.returnResult(code, descriptor);
        maker.setCodeAttribute(code.toCodeAttribute());
        file.addMethod2(maker);
        return file.isInterface()
                ? pool.addInterfaceMethodrefInfo(pool.getThisClassInfo(), name, descriptor)
                : pool.addMethodrefInfo(pool.getThisClassInfo(), name, descriptor);
    }
}
