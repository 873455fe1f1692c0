package trece.loader.x86.decode;

import java.util.ArrayList;
import java.util.List;
import trece.loader.x86.decode.X86Operand.FloatRegister;
import trece.loader.x86.decode.X86Operand.Immediate;
import trece.loader.x86.decode.X86Operand.Indirect;
import trece.loader.x86.decode.X86Operand.Register;
import trece.loader.x86.decode.X86Operand.SegmentRegister;
import trece.loader.x86.memory.CodeSegment;

/** Decodes one instruction. Bytes that are none give {@link Mnemonic#UNSUPPORTED}, which is no error until it runs. */
public final class Decoder {
    private static final OpcodeMap OPCODES = new OpcodeMap();

    private static final int MAX_INSTRUCTION_BYTES = 15;
    private static final int ESCAPE = 0x0F;
    private static final int LAST_SEGMENT_REGISTER = 5;

    /** In ModRM's r/m field, 4 means that a SIB byte follows; as a SIB byte's index, it means none. */
    private static final int ESP = 4;

    /** As a base without a displacement, 5 means a 32-bit displacement and no base. */
    private static final int EBP = 5;

    private final CodeSegment code;
    private final int start;
    private int position;
    private boolean isValid = true;
    private int wordSize = Integer.BYTES;
    private X86Instruction.Repeat repeat = X86Instruction.Repeat.ONCE;
    private int opcode;
    private int modRm;

    private Decoder(CodeSegment code, int address) {
        this.code = code;
        start = address;
        position = address;
    }

    public static X86Instruction decode(CodeSegment code, int address) {
        return new Decoder(code, address).instruction();
    }

    private X86Instruction instruction() {
        do {
            opcode = next(1) & 0xFF;
        } while (takePrefix());
        int opcodeBytes = opcode;
        if (opcode == ESCAPE) {
            opcode = OpcodeMap.TWO_BYTE | (next(1) & 0xFF);
            opcodeBytes = ESCAPE << 8 | (opcode & 0xFF);
        }
        if (OPCODES.hasModRm(opcode)) {
            modRm = next(1) & 0xFF;
            opcodeBytes = opcodeBytes << 8 | modRm;
        }
        OpcodeMap.Form form = OPCODES.find(opcode, modRm);
        if (form != null) {
            List<X86Operand> operands = new ArrayList<>();
            for (OperandCode operand : form.operands()) {
                operands.add(operand(operand));
            }
            if (isValid && isSupported(form.mnemonic(), operands)) {
                return new X86Instruction(start, position, form.mnemonic(), wordSize, opcode & 0xF, repeat, operands);
            }
        }
        List<X86Operand> shown = List.of(new Immediate(opcodeBytes, Integer.BYTES));
        return new X86Instruction(start, position, Mnemonic.UNSUPPORTED, wordSize, 0, repeat, shown);
    }

    /** Leaves out nested {@code enter}, and the 16-bit forms of instructions that work on EIP or on a stack frame. */
    private boolean isSupported(Mnemonic mnemonic, List<X86Operand> operands) {
        if (mnemonic == Mnemonic.ENTER && ((Immediate) operands.get(1)).value() != 0) {
            return false;
        }
        boolean needs32Bits = mnemonic.transfersControl() || mnemonic == Mnemonic.ENTER || mnemonic == Mnemonic.LEAVE;
        return wordSize == Integer.BYTES || !needs32Bits || mnemonic == Mnemonic.PORT;
    }

    private boolean takePrefix() {
        switch (opcode) {
            case 0x66 -> wordSize = Short.BYTES;
            case 0xF2 -> repeat = X86Instruction.Repeat.WHILE_DIFFERENT;
            case 0xF3 -> repeat = X86Instruction.Repeat.WHILE_EQUAL;
            case 0x26, 0x2E, 0x36, 0x3E, 0x64, 0x65, 0xF0 -> {
                // Segments are flat, and lock means nothing to one processor.
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private X86Operand operand(OperandCode kind) {
        int size = kind.size(wordSize);
        int reg = modRm >> 3 & 7;
        boolean namesRegister = modRm >= OpcodeMap.FIRST_REGISTER_MODRM;
        return switch (kind) {
            case Eb, Ew, Ev -> namesRegister ? new Register(modRm & 7, size) : memory(size, false);
            case Evw -> namesRegister ? new Register(modRm & 7, size) : memory(Short.BYTES, false);
            case Mv, Mi16, Mi32, Mi64 -> memory(size, false);
            case Mf32, Mf64, Mf80 -> memory(size, true);
            case Gb, Gv -> new Register(reg, size);
            case Zb, Zv -> new Register(opcode & 7, size);
            case Ib, Iw, Iv -> new Immediate(next(size), size);
            case Jb, Jv -> jumpTarget(next(size));
            case Ob, Ov -> new Indirect(Indirect.NONE, Indirect.NONE, 0, next(Integer.BYTES), size, false);
            case AL, AX, eAX -> new Register(0, size);
            case CL -> new Register(1, size);
            case ONE -> new Immediate(1, size);
            case ST0 -> new FloatRegister(0);
            case ST1 -> new FloatRegister(1);
            case STi -> new FloatRegister(modRm & 7);
            case Sw -> segmentRegister(reg);
            case ES, CS, SS, DS, FS, GS ->
                segmentRegister("ECSDFG".indexOf(kind.name().charAt(0)));
        };
    }

    private X86Operand jumpTarget(int distance) {
        return new Immediate(position + distance, Integer.BYTES);
    }

    private X86Operand segmentRegister(int number) {
        isValid &= number <= LAST_SEGMENT_REGISTER;
        return new SegmentRegister(number);
    }

    private X86Operand memory(int size, boolean isReal) {
        int mode = modRm >> 6;
        int base = modRm & 7;
        int index = Indirect.NONE;
        int scaleShift = 0;
        if (base == ESP) {
            int sib = next(1) & 0xFF;
            base = sib & 7;
            index = (sib >> 3 & 7) == ESP ? Indirect.NONE : sib >> 3 & 7;
            scaleShift = sib >> 6;
        }
        if (mode == 0 && base == EBP) {
            return new Indirect(Indirect.NONE, index, scaleShift, next(Integer.BYTES), size, isReal);
        }
        int displacement = mode == 0 ? 0 : next(mode == 1 ? Byte.BYTES : Integer.BYTES);
        return new Indirect(base, index, scaleShift, displacement, size, isReal);
    }

    /** The next 1, 2 or 4 bytes, sign-extended. */
    private int next(int size) {
        if (!code.contains(position, size) || position + size - start > MAX_INSTRUCTION_BYTES) {
            isValid = false;
            return 0;
        }
        int unusedBits = Integer.SIZE - size * Byte.SIZE;
        int value = code.read(position, size) << unusedBits >> unusedBits;
        position += size;
        return value;
    }
}
