package trece.vm.compiler.exe;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.exe.Opcode.Kind;
import trece.vm.compiler.source.CompileException;

/** Decodes a program's code from start to end, and cuts it into routines at each {@code type} instruction. */
final class InstructionDecoder {
    /** Over ten times the largest game measured. This many translate in a heap of 256 MB. */
    static final int MAX_INSTRUCTIONS = 300_000;

    /** DIV's compiler has room for fewer names than this in all. */
    private static final int MAX_ROUTINES = 10_000;

    private static final int FIRST_FUSED = 60;

    /** The opcodes that each fused instruction stands for. They take its operands in turn. */
    private static final int[][] FUSED = {
        {1, 1}, // 60: push push
        {1, 1, 1},
        {1, 1, 1, 1},
        {2, 28}, // 63: store drop
        {1, 20}, // 64: push own
        {1, 18}, // 65: push load
        {20, 18}, // 66: own load
        {1, 20, 18},
        {1, 20, 31}, // 68: push own parameter
        {12, 18}, // 69: add load
        {25, 28}, // 70: builtin drop
        {1, 12}, // 71: push add
        {1, 12, 18},
        {1, 14}, // 73: push multiply
        {1, 14, 12},
        {1, 2, 28}, // 75: push store drop
        {1, 13}, // 76: push subtract
        {1, 15}, // 77: push divide
    };

    private final Executable executable;
    private final ExecutableHeader header;
    private final List<List<Instruction>> routines = new ArrayList<>();
    private int count;

    /** The address of the next cell to decode. */
    private int next;

    private InstructionDecoder(Executable executable) {
        this.executable = executable;
        header = executable.header();
        next = header.codeStart();
    }

    /** Returns the instructions of each routine, the main program's first. */
    static List<List<Instruction>> decode(Executable executable) throws CompileException {
        InstructionDecoder decoder = new InstructionDecoder(executable);
        while (decoder.next < decoder.header.codeEnd()) {
            decoder.decodeNext();
        }
        return decoder.routines;
    }

    private void decodeNext() throws CompileException {
        int address = next++;
        int number = executable.cell(address);
        if (header.isDiv1() && (number < 1 || number >= FIRST_FUSED)) {
            throw executable.badCode(address, "DIV 1 has no opcode " + number);
        } else if (number >= FIRST_FUSED && number < FIRST_FUSED + FUSED.length) {
            for (int part : FUSED[number - FIRST_FUSED]) {
                decode(address, part);
            }
        } else {
            decode(address, number);
        }
    }

    private void decode(int address, int number) throws CompileException {
        Opcode opcode = Opcode.numbered(number);
        if (opcode == null) {
            throw executable.badCode(address, "DIV has no opcode " + number);
        }
        Kind kind = opcode.kind();
        int operand = kind.hasOperand ? operand(address) : 0;
        if (header.isDiv1() && repeatsArity(kind)) {
            operand(address);
        } else if (kind == Kind.PRIVATES) {
            if (operand < next || operand > header.codeEnd()) {
                throw executable.badCode(address, "its privates end outside the code");
            }
            next = operand;
        }
        add(new Instruction(address, opcode, operand));
    }

    /** In DIV 1 these have an operand, which says nothing new. */
    private static boolean repeatsArity(Kind kind) {
        return kind == Kind.RETURN || kind == Kind.RETURN_VALUE || kind == Kind.FRAME || kind == Kind.FRAME_PERCENT;
    }

    private int operand(int address) throws CompileException {
        if (next == header.codeEnd()) {
            throw executable.badCode(address, "the code ends inside an instruction");
        }
        return executable.cell(next++);
    }

    private void add(Instruction instruction) throws CompileException {
        if (instruction.kind() == Kind.TYPE) {
            routines.add(new ArrayList<>());
        }
        if (routines.isEmpty()) {
            throw executable.badCode(instruction.address(), "the code does not start with a routine");
        } else if (++count > MAX_INSTRUCTIONS || routines.size() > MAX_ROUTINES) {
            throw executable.badCode(
                    instruction.address(),
                    "the limits are " + MAX_INSTRUCTIONS + " instructions and " + MAX_ROUTINES + " routines");
        }
        routines.get(routines.size() - 1).add(instruction);
    }
}
