package trece.loader.x86.emit;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import javassist.bytecode.AttributeInfo;
import javassist.bytecode.Bytecode;
import javassist.bytecode.CodeAttribute;
import javassist.bytecode.ConstPool;
import javassist.bytecode.LineNumberAttribute;
import javassist.bytecode.Opcode;

/**
 * Javassist's bytecode with labels and line numbers. A line number is an index into a list of x86 addresses, which all
 * methods of a class share, so a stack trace tells the instruction at no cost to the running code.
 */
final class MethodCode extends Bytecode {
    /** Branches have 16 bits, and Javassist would silently cut a longer one. */
    private static final int MAX_BYTES = Short.MAX_VALUE;

    private final List<Integer> lineAddresses;
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
    private final List<Fixup> fixups = new ArrayList<>();

    static final class Label {
        private int pc = -1;

        /** The depth of the operand stack on arriving. */
        private int depth;
    }

    /** An offset to fill in at {@code field}: from the instruction at {@code pc} to the target. */
    private record Fixup(int pc, int field, boolean isWide, Label target) {}

    MethodCode(ConstPool pool, List<Integer> lineAddresses) {
        super(pool, 0, 0);
        this.lineAddresses = lineAddresses;
    }

    /** Any jump to it that leaves values on the operand stack has been written before. */
    void place(Label label) {
        label.pc = currentPc();
        setStackDepth(label.depth);
    }

    void jump(int opcode, Label target) {
        fixups.add(new Fixup(currentPc(), currentPc() + 1, false, target));
        addOpcode(opcode);
        addIndex(0);
        target.depth = getStackDepth();
    }

    /** Pops a key and jumps to its label; the keys are in rising order. */
    void select(List<Integer> keys, List<Label> targets, Label otherwise) {
        int pc = currentPc();
        addOpcode(Opcode.LOOKUPSWITCH);
        addGap(-currentPc() & 3);
        addWideTarget(pc, otherwise);
        add32bit(keys.size());
        for (int i = 0; i < keys.size(); i++) {
            add32bit(keys.get(i));
            addWideTarget(pc, targets.get(i));
        }
    }

    /** Applies an int instruction to the top of the stack and a constant. */
    void apply(int opcode, int operand) {
        if (operand != 0 || opcode == Opcode.IAND) {
            addIconst(operand);
            addOpcode(opcode);
        }
    }

    /** Says which x86 instruction the code that follows stands for. */
    void markInstruction(int address) {
        if (lineAddresses.isEmpty() || lineAddresses.get(lineAddresses.size() - 1) != address) {
            lineAddresses.add(address);
        }
        int line = lineAddresses.size() - 1;
        lines.writeBytes(new byte[] {(byte) (currentPc() >> 8), (byte) currentPc(), (byte) (line >> 8), (byte) line});
    }

    CodeAttribute finish() {
        if (currentPc() > MAX_BYTES) {
            throw new IllegalStateException("a translated method has " + currentPc() + " bytes");
        }
        for (Fixup fixup : fixups) {
            if (fixup.isWide()) {
                write32bit(fixup.field(), fixup.target().pc - fixup.pc());
            } else {
                write16bit(fixup.field(), fixup.target().pc - fixup.pc());
            }
        }
        ByteBuffer table = ByteBuffer.allocate(Short.BYTES + lines.size());
        table.putShort((short) (lines.size() / 4)).put(lines.toByteArray());
        CodeAttribute code = toCodeAttribute();
        code.getAttributes().add(new AttributeInfo(getConstPool(), LineNumberAttribute.tag, table.array()));
        return code;
    }

    private void addWideTarget(int pc, Label target) {
        fixups.add(new Fixup(pc, currentPc(), true, target));
        add32bit(0);
    }
}
