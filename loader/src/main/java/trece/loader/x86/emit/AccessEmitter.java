package trece.loader.x86.emit;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javassist.bytecode.Opcode;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.MemoryAccess;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.ir.Values;
import trece.loader.x86.memory.AddressSpace;
import trece.loader.x86.memory.Ram;

/**
 * Writes loads and stores. Each has a fast path, for an aligned value in {@link Ram}, and a call of the {@link
 * AddressSpace} for all else. The test between them is written out at every access, so HotSpot profiles each one apart
 * and compiles only the path that it takes. There are three kinds:
 *
 * <ul>
 *   <li>A constant address needs no test.
 *   <li>For a small offset from a pointer to the stack, the pointer is tested once in a block. The stack's margins make
 *       every such offset valid, and the mask lets HotSpot drop its own bounds check.
 *   <li>Any other address has its low bits rotated to the top, so that one range check also tests its alignment.
 * </ul>
 */
final class AccessEmitter {
    private static final Helper READ = Helper.of(AddressSpace.class, "read");
    private static final Helper READ_8 = Helper.of(AddressSpace.class, "read8");
    private static final Helper WRITE = Helper.of(AddressSpace.class, "write");
    private static final Helper WRITE_8 = Helper.of(AddressSpace.class, "write8");
    private static final Helper USED_BYTES = Helper.of(Ram.class, "usedBytes");

    private final FunctionClass owner;
    private final MethodCode code;
    private final LocalVariables locals;
    private final ValueEmitter values;
    private final Ram ram;

    /**
     * For each pointer and misalignment that this block has tested, the first of two variables: 0 if it points to a
     * word of the stack, and that word's index in the stack.
     */
    private final Map<Integer, Integer> stackPointers = new HashMap<>();

    /**
     * Where in RAM a fast path finds its value: in the word at {@code (variable >> elementShift) + firstWord}.
     *
     * @param variable -1 if the index is a constant
     * @param byteInWord -1 if the bits that {@code elementShift} drops tell it
     */
    private record Element(int variable, int elementShift, int firstWord, int byteInWord) {}

    AccessEmitter(FunctionClass owner, MethodCode code, LocalVariables locals, ValueEmitter values, Ram ram) {
        this.owner = owner;
        this.code = code;
        this.locals = locals;
        this.values = values;
        this.ram = ram;
    }

    void beginBlock() {
        stackPointers.clear();
    }

    /** Pushes the value, zero-extended. */
    void load(MemoryAccess access, int at) {
        if (access.base() == null && !isInOneWord(access) && ram.contains(access.offset(), access.size())) {
            loadAcrossWords(access);
        } else {
            access(access, null, at);
        }
    }

    void store(MemoryAccess access, IrValue value, int at) {
        access(access, value, at);
    }

    private void access(MemoryAccess access, @Nullable IrValue stored, int at) {
        Slot base = access.base();
        if (base == null) {
            if (isInOneWord(access) && ram.isFixed(access.offset())) {
                fastPath(elementAt(access.offset()), access.size(), stored);
            } else {
                slowPath(access, stored, at);
            }
            return;
        }
        MethodCode.Label slow = new MethodCode.Label();
        MethodCode.Label done = new MethodCode.Label();
        fastPath(
                isNearStackPointer(access)
                        ? testStack(base, access, slow)
                        : testRam(base, access, stored != null, slow),
                access.size(),
                stored);
        code.jump(Opcode.GOTO, done);
        code.place(slow);
        slowPath(access, stored, at);
        code.place(done);
    }

    private Element testStack(Slot base, MemoryAccess access, MethodCode.Label slow) {
        // A word is expected to be aligned. For a smaller value it is the pointer that is expected to be.
        int misalignment = access.size() == Integer.BYTES ? access.offset() & 3 : 0;
        int key = base.number() * Integer.BYTES + misalignment;
        Integer tested = stackPointers.get(key);
        if (tested == null) {
            tested = locals.allocate(2);
            stackPointers.put(key, tested);
            locals.load(base);
            code.apply(Opcode.IADD, misalignment);
            code.addOpcode(Opcode.DUP);
            code.apply(Opcode.IAND, -Ram.STACK_BYTES | 3);
            code.apply(Opcode.IXOR, ram.stackStart());
            code.addIstore(tested);
            code.apply(Opcode.IAND, Ram.STACK_BYTES - 1);
            code.apply(Opcode.ISHR, 2);
            code.addIstore(tested + 1);
        }
        code.addIload(tested);
        code.jump(Opcode.IFNE, slow);
        int offset = Ram.STACK_MARGIN_BYTES + access.offset() - misalignment;
        return new Element(tested + 1, 0, offset >> 2, offset & 3);
    }

    private Element testRam(Slot base, MemoryAccess access, boolean isStore, MethodCode.Label slow) {
        int sizeShift = Integer.numberOfTrailingZeros(access.size());
        locals.load(base);
        code.apply(Opcode.IADD, access.offset() - ram.start());
        if (sizeShift > 0) {
            code.addOpcode(Opcode.DUP);
            code.apply(Opcode.IUSHR, sizeShift);
            code.addOpcode(Opcode.SWAP);
            code.apply(Opcode.ISHL, Integer.SIZE - sizeShift);
            code.addOpcode(Opcode.IOR);
        }
        code.addOpcode(Opcode.DUP);
        code.addIstore(LocalVariables.SCRATCH);
        code.jump(Opcode.IFLT, slow);
        code.addIload(LocalVariables.SCRATCH);
        values.push(
                isStore ? Values.shiftRight(USED_BYTES.apply(), sizeShift) : Values.constant(ram.size() >> sizeShift));
        code.jump(Opcode.IF_ICMPGE, slow);
        return new Element(LocalVariables.SCRATCH, 2 - sizeShift, 0, access.size() == Integer.BYTES ? 0 : -1);
    }

    private void fastPath(Element element, int size, @Nullable IrValue stored) {
        pushArrayAndIndex(element);
        if (stored == null) {
            code.addOpcode(Opcode.IALOAD);
            if (size < Integer.BYTES) {
                shift(Opcode.IUSHR, element);
                code.apply(Opcode.IAND, Values.maskOf(size));
            }
            return;
        }
        if (size < Integer.BYTES) {
            // word ^ (((word >>> shift ^ value) & mask) << shift)
            code.addOpcode(Opcode.DUP2);
            code.addOpcode(Opcode.IALOAD);
            code.addOpcode(Opcode.DUP);
            shift(Opcode.IUSHR, element);
            values.push(stored);
            code.addOpcode(Opcode.IXOR);
            code.apply(Opcode.IAND, Values.maskOf(size));
            shift(Opcode.ISHL, element);
            code.addOpcode(Opcode.IXOR);
        } else {
            values.push(stored);
        }
        code.addOpcode(Opcode.IASTORE);
    }

    private void slowPath(MemoryAccess access, @Nullable IrValue stored, int at) {
        boolean isByte = access.size() == Byte.BYTES;
        Helper helper = stored == null ? (isByte ? READ_8 : READ) : (isByte ? WRITE_8 : WRITE);
        code.markInstruction(at);
        values.pushReceiver(helper);
        values.push(Values.add(Objects.requireNonNullElse(access.base(), Values.constant(0)), access.offset()));
        if (!isByte) {
            code.addIconst(access.size());
        }
        if (stored != null) {
            values.push(stored);
        }
        values.invoke(helper);
    }

    /** Watcom aligns no constants, so this is how many floating-point literals are read. */
    private void loadAcrossWords(MemoryAccess access) {
        int lowBits = (access.offset() & 3) * Byte.SIZE;
        fastPath(elementAt(access.offset() & ~3), Integer.BYTES, null);
        code.apply(Opcode.IUSHR, lowBits);
        fastPath(elementAt((access.offset() & ~3) + Integer.BYTES), Integer.BYTES, null);
        code.apply(Opcode.ISHL, Integer.SIZE - lowBits);
        code.addOpcode(Opcode.IOR);
        code.apply(Opcode.IAND, Values.maskOf(access.size()));
    }

    private void pushArrayAndIndex(Element element) {
        owner.pushConstant(code, int[].class);
        if (element.variable() < 0) {
            code.addIconst(element.firstWord());
        } else {
            code.addIload(element.variable());
            code.apply(Opcode.ISHR, element.elementShift());
            code.apply(Opcode.IADD, element.firstWord());
        }
    }

    /** Shifts by the position of a value in its word. The JVM takes a count modulo 32, which drops the word's index. */
    private void shift(int opcode, Element element) {
        if (element.byteInWord() >= 0) {
            code.apply(opcode, element.byteInWord() * Byte.SIZE);
        } else {
            code.addIload(element.variable());
            code.apply(Opcode.ISHL, 5 - element.elementShift());
            code.addOpcode(opcode);
        }
    }

    private Element elementAt(int address) {
        return new Element(-1, 0, (address - ram.start()) >> 2, address & 3);
    }

    private static boolean isNearStackPointer(MemoryAccess access) {
        boolean isNear = access.offset() > -Ram.STACK_MARGIN_BYTES && access.offset() < Ram.STACK_MARGIN_BYTES;
        return access.isLikelyStack() && isNear && (access.size() == Integer.BYTES || isInOneWord(access));
    }

    private static boolean isInOneWord(MemoryAccess access) {
        return (access.offset() & 3) + access.size() <= Integer.BYTES;
    }
}
