package trece.loader.patch;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.BootstrapMethodsAttribute;
import javassist.bytecode.Bytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.CodeIterator;
import javassist.bytecode.ConstPool;
import javassist.bytecode.Descriptor;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.image.Member;

/** Reads a method's instructions and their constant pool operands. */
final class Instructions {
    /** One instruction; {@code operand} is its constant pool index, or 0. */
    record Instruction(int position, int opcode, int operand) {
        boolean namesMember() {
            return opcode >= Opcode.GETSTATIC && opcode <= Opcode.INVOKEINTERFACE;
        }

        boolean isCall() {
            return opcode >= Opcode.INVOKEVIRTUAL && opcode <= Opcode.INVOKEDYNAMIC;
        }

        /** Overwrites this instruction with another of three bytes, so that no offset changes. */
        void replace(MethodInfo method, int newOpcode, int newOperand) {
            CodeIterator code = method.getCodeAttribute().iterator();
            code.writeByte(newOpcode, position);
            code.write16bit(newOperand, position + 1);
        }
    }

    private Instructions() {}

    static List<Instruction> of(MethodInfo method) throws BadBytecode {
        List<Instruction> instructions = new ArrayList<>();
        if (method.getCodeAttribute() != null) {
            for (CodeIterator code = method.getCodeAttribute().iterator(); code.hasNext(); ) {
                int position = code.next();
                if (!instructions.isEmpty()
                        && position <= instructions.get(instructions.size() - 1).position()) {
                    throw new BadBytecode("a switch has a negative size");
                }
                instructions.add(new Instruction(position, code.byteAt(position), operand(code, position)));
            }
        }
        return instructions;
    }

    /** The field or method that a constant refers to. */
    static Member member(ConstPool pool, int index) {
        int nameAndType = pool.getMemberNameAndType(index);
        return new Member(
                pool.getClassInfo(pool.getMemberClass(index)),
                pool.getUtf8Info(pool.getNameAndTypeName(nameAndType)),
                pool.getUtf8Info(pool.getNameAndTypeDescriptor(nameAndType)));
    }

    static BootstrapMethodsAttribute.BootstrapMethod[] bootstraps(ClassFile file) {
        return file.getAttribute(BootstrapMethodsAttribute.tag) instanceof BootstrapMethodsAttribute table
                ? table.getMethods()
                : new BootstrapMethodsAttribute.BootstrapMethod[0];
    }

    /** Returns an empty body for a generated method, with locals for its parameters. */
    static Bytecode bodyFor(MethodInfo method) {
        boolean isStatic = Modifier.isStatic(method.getAccessFlags());
        return new Bytecode(
                method.getConstPool(), 0, Descriptor.paramSize(method.getDescriptor()) + (isStatic ? 0 : 1));
    }

    /** Pushes all the parameters of a static method. */
    static void loadParameters(Bytecode code, String descriptor) {
        int slot = 0;
        for (int at = 1; descriptor.charAt(at) != ')'; at = afterType(descriptor, at)) {
            char type = descriptor.charAt(at);
            code.addOpcode(Opcode.ILOAD + kindOf(type));
            code.add(slot);
            slot += type == 'J' || type == 'D' ? 2 : 1;
        }
    }

    static void returnResult(Bytecode code, String descriptor) {
        code.addOpcode(Opcode.IRETURN + kindOf(descriptor.charAt(descriptor.indexOf(')') + 1)));
    }

    /**
     * The offset from ILOAD or IRETURN. Those opcodes are in this order: int, long, float, double, reference, and for a
     * return, void.
     */
    private static int kindOf(char type) {
        return Math.max(0, "IJFDLV".indexOf(type == '[' ? 'L' : type));
    }

    private static int afterType(String descriptor, int at) {
        return switch (descriptor.charAt(at)) {
            case '[' -> afterType(descriptor, at + 1);
            case 'L' -> Objects.checkIndex(descriptor.indexOf(';', at), descriptor.length()) + 1;
            default -> at + 1;
        };
    }

    private static int operand(CodeIterator code, int position) {
        int opcode = code.byteAt(position);
        if (opcode == Opcode.LDC) {
            return code.byteAt(position + 1);
        }
        boolean wide = opcode == Opcode.LDC_W
                || opcode == Opcode.LDC2_W
                || (opcode >= Opcode.GETSTATIC && opcode <= Opcode.NEW);
        return wide ? code.u16bitAt(position + 1) : 0;
    }
}
