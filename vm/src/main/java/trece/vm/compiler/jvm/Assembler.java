package trece.vm.compiler.jvm;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import javassist.bytecode.AttributeInfo;
import javassist.bytecode.Bytecode;
import javassist.bytecode.CodeAttribute;
import javassist.bytecode.ConstPool;
import javassist.bytecode.Descriptor;
import javassist.bytecode.LineNumberAttribute;
import javassist.bytecode.Opcode;
import javassist.bytecode.StackMapTable;
import trece.vm.core.process.ThinkerSlot;

/**
 * Javassist's bytecode writer, with labels, line numbers and stack map frames. The frames need no data-flow analysis,
 * because callers follow two rules: the JVM locals are int parameters, a thinker slot and more ints, all set before the
 * first label; and the operand stack is empty at every label. All frames are then identical.
 */
final class Assembler extends Bytecode {
    /** Branch offsets have 16 bits, and Javassist would silently truncate a longer one. */
    private static final int MAX_BYTES = Short.MAX_VALUE;

    private final int parameters;
    private final List<Jump> jumps = new ArrayList<>();
    private final BitSet frames = new BitSet();
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();
    private int handlerPc = -1;
    private int line;
    private int lineWritten = -1;

    static final class Label {
        private int pc = -1;
    }

    /** A branch to patch: the offset from the instruction at {@code pc} to the target is written at {@code field}. */
    private record Jump(int pc, int field, boolean wide, Label target) {}

    Assembler(ConstPool pool, int parameters, int locals) {
        super(pool, 0, parameters + 1 + locals);
        this.parameters = parameters;
        for (int i = 0; i < locals; i++) {
            addIconst(0);
            addIstore(local(i));
        }
    }

    int thinker() {
        return parameters;
    }

    /** The number of one of the int locals after the thinker. */
    int local(int index) {
        return parameters + 1 + index;
    }

    void bind(Label label) {
        label.pc = currentPc();
        frames.set(label.pc);
    }

    void jump(int opcode, Label target) {
        jumps.add(new Jump(currentPc(), currentPc() + 1, false, target));
        addOpcode(opcode);
        addIndex(0);
        if (opcode == Opcode.GOTO) {
            frames.set(currentPc());
        }
    }

    /** Pops a key and jumps to its label. The keys must be in ascending order. */
    void lookupSwitch(List<Integer> keys, List<Label> targets, Label otherwise) {
        int pc = currentPc();
        addOpcode(Opcode.LOOKUPSWITCH);
        while (currentPc() % 4 != 0) {
            add(0);
        }
        addTarget(pc, otherwise);
        add32bit(keys.size());
        for (int i = 0; i < keys.size(); i++) {
            add32bit(keys.get(i));
            addTarget(pc, targets.get(i));
        }
        frames.set(currentPc());
    }

    void returnInt() {
        addOpcode(Opcode.IRETURN);
        frames.set(currentPc());
    }

    /** Starts the method's one exception handler, which drops the exception. */
    void beginHandler(int start, int end, Class<? extends Throwable> caught) {
        handlerPc = currentPc();
        addExceptionHandler(start, end, handlerPc, caught.getName());
        setStackDepth(1);
        addOpcode(Opcode.POP);
    }

    /** Sets the source line of what follows. */
    void line(int line) {
        this.line = line;
    }

    int line() {
        return line;
    }

    void callStatic(String owner, String method, String descriptor) {
        markLine();
        addInvokestatic(owner, method, descriptor);
    }

    void call(Class<?> owner, String method, String descriptor) {
        markLine();
        if (owner.isInterface()) {
            addInvokeinterface(owner.getName(), method, descriptor, Descriptor.paramSize(descriptor) + 1);
        } else {
            addInvokevirtual(owner.getName(), method, descriptor);
        }
    }

    /** Records the line of the next instruction. Only calls need one, as nothing else appears in a stack trace. */
    private void markLine() {
        if (line != lineWritten) {
            lineWritten = line;
            lines.writeBytes(
                    new byte[] {(byte) (currentPc() >> 8), (byte) currentPc(), (byte) (line >> 8), (byte) line});
        }
    }

    CodeAttribute finish() {
        if (currentPc() > MAX_BYTES) {
            throw new IllegalStateException("a generated method has " + currentPc() + " bytes");
        }
        for (Jump jump : jumps) {
            if (jump.wide()) {
                write32bit(jump.field(), jump.target().pc - jump.pc());
            } else {
                write16bit(jump.field(), jump.target().pc - jump.pc());
            }
        }
        CodeAttribute code = toCodeAttribute();
        code.getAttributes().add(lineTable());
        code.getAttributes().add(stackMap());
        return code;
    }

    private void addTarget(int pc, Label target) {
        jumps.add(new Jump(pc, currentPc(), true, target));
        add32bit(0);
    }

    private AttributeInfo lineTable() {
        int count = lines.size() / 4;
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        table.write(count >> 8);
        table.write(count);
        table.writeBytes(lines.toByteArray());
        return new AttributeInfo(getConstPool(), LineNumberAttribute.tag, table.toByteArray());
    }

    private StackMapTable stackMap() {
        StackMapTable.Writer table = new StackMapTable.Writer(32);
        int previous = -1;
        for (int pc = frames.nextSetBit(0); pc >= 0 && pc < currentPc(); pc = frames.nextSetBit(pc + 1)) {
            if (previous < 0 || pc == handlerPc) {
                writeFullFrame(table, pc - previous - 1, pc == handlerPc);
            } else {
                table.sameFrame(pc - previous - 1);
            }
            previous = pc;
        }
        return table.toStackMapTable(getConstPool());
    }

    private void writeFullFrame(StackMapTable.Writer table, int offset, boolean handles) {
        int[] tags = new int[getMaxLocals()];
        int[] classes = new int[tags.length];
        Arrays.fill(tags, StackMapTable.INTEGER);
        tags[thinker()] = StackMapTable.OBJECT;
        classes[thinker()] = getConstPool().addClassInfo(ThinkerSlot.class.getName());
        int[] stackTags = handles ? new int[] {StackMapTable.OBJECT} : new int[0];
        int[] stackClasses = {getConstPool().addClassInfo(Throwable.class.getName())};
        table.fullFrame(offset, tags, classes, stackTags, stackClasses);
    }
}
