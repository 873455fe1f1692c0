package trece.loader.x86;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.cpu.X87;
import trece.loader.x86.decode.Decoder;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.decode.X86Operand.FloatRegister;
import trece.loader.x86.decode.X86Operand.Indirect;
import trece.loader.x86.decode.X86Operand.Register;
import trece.loader.x86.memory.CodeSegment;

/** What must hold of any code. The vectors test one instruction at a time; these test what lies between them. */
class TranslationProperties {
    /** Addresses in RAM that the random programs do not reach. */
    private static final int LOOP_COUNTER = BareMachine.DATA + 0x100, JUMP_CELLS = BareMachine.DATA + 0x200;

    /** These would fault, leave the program, or move a pointer or the x87's stack too far. */
    private static final Pattern UNRULY =
            Pattern.compile("I?DIV|POPA|ENTER|LEAVE|XLAT|LOAD_FAR|F(LD.*|.*P|SINCOS|PTAN|PATAN|YL2X|NINIT)");

    @Property(seed = "15", tries = 300)
    void randomBytesReturnOrFault(@ForAll long seed) {
        byte[] code = new byte[256];
        new Random(seed).nextBytes(code);
        X86Fuzzing.runAsCode(code);
    }

    /** Random bytes soon stop decoding. These do not, so their functions are large, with many loops and parts. */
    @Property(seed = "15", tries = 25)
    void randomInstructionsReturnOrFault(@ForAll long seed) {
        Random random = new Random(seed);
        ByteArrayOutputStream code = new ByteArrayOutputStream();
        while (code.size() < 3000) {
            code.writeBytes(randomInstruction(
                    random,
                    in -> !in.mnemonic().transfersControl() || in.mnemonic().mayContinue()));
        }
        X86Fuzzing.runAsCode(code.toByteArray());
    }

    /** Tests deferred registers, dropped flags, direct comparisons, the x87's stack and the division into parts. */
    @Property(seed = "15", tries = 8)
    void aFunctionDoesWhatItsInstructionsDoOneByOne(@ForAll long seed) {
        Random random = new Random(seed);
        List<byte[]> program = new ArrayList<>();
        while (program.size() < 200) {
            byte[] instruction = randomInstruction(random, TranslationProperties::isTame);
            switch (random.nextInt(8)) {
                case 0, 1 -> program.add(new byte[] {(byte) (0x70 + random.nextInt(16))});
                case 2 ->
                    program.addAll(
                            List.of(hex("d9c2"), hex("d84e04"), hex("d9c9"), hex("dec2"))); // fld, fmul, fxch, faddp
                default -> {}
            }
            program.add(instruction);
        }
        assertThat(run(program, false, seed)).isEqualTo(run(program, true, seed));
    }

    /** Runs a program three times, in a loop, and gives the state. An entry of one byte from 70h skips the next entry. */
    private static List<Object> run(List<byte[]> program, boolean oneByOne, long seed) {
        BareMachine machine = new BareMachine();
        ByteBuffer code = ByteBuffer.allocate(program.size() * 24).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < program.size(); i++) {
            code.put(program.get(i));
            if (program.get(i).length == 1 && program.get(i)[0] >> 4 == 7) {
                code.put((byte) (program.get(i + 1).length + (oneByOne ? 12 : 0)));
            }
            if (oneByOne) {
                // A jump through memory ends the function, so that the next instruction starts another.
                code.put(hex("ff25")).putInt(JUMP_CELLS + 4 * i);
                machine.ram.write(JUMP_CELLS + 4 * i, 4, BareMachine.CODE + code.position());
            }
        }
        code.put(hex("ff0d")).putInt(LOOP_COUNTER).put(hex("0f85")).putInt(-code.position() - 4);
        code.put(hex("e9")).putInt(Cpu.CONSOLE_ADDRESS - BareMachine.CODE - code.position() - 4);
        machine.load(Arrays.copyOf(code.array(), code.position()));

        Random random = new Random(seed);
        int middle = BareMachine.DATA + 0x8000;
        for (int address = middle - 0x400; address < middle + 0x400; address += 4) {
            machine.ram.write(address, 4, Float.floatToIntBits((float) random.nextGaussian()));
        }
        machine.ram.write(LOOP_COUNTER, 4, 3);
        machine.cpu.reset();
        machine.setRegisters(
                new int[] {random.nextInt(), random.nextInt(), -1, 0, middle, middle + 2, middle - 99, middle + 64});
        for (int i = 0; i < X87.REGISTERS; i++) {
            machine.cpu.x87.set(i, random.nextGaussian());
        }
        machine.cpu.callFromConsole(BareMachine.CODE);

        return List.of(
                Arrays.toString(machine.registers()),
                machine.eflags(),
                machine.cpu.x87.statusWord(0),
                IntStream.range(0, 4).mapToObj(machine.cpu.x87::get).toList(),
                IntStream.range(-0x800, 0x800)
                        .mapToObj(i -> machine.ram.read(middle + 4 * i, 4))
                        .toList());
    }

    /** Whether it writes only EAX to EBX, and reaches memory only near the other four registers. */
    private static boolean isTame(X86Instruction in) {
        boolean tame = !in.mnemonic().transfersControl()
                && in.repeat() == X86Instruction.Repeat.ONCE
                && !UNRULY.matcher(in.mnemonic().name()).matches();
        for (X86Operand operand : in.operands()) {
            if (operand instanceof Indirect memory) {
                tame &= memory.base() >= 4
                        && memory.index() == Indirect.NONE
                        && memory.displacement() == (byte) memory.displacement();
                tame &= !in.mnemonic().name().startsWith("BT");
            }
            tame &= !(operand instanceof Register register && register.number() >= 4 && register.size() > 1);
            tame &= !(operand instanceof FloatRegister register && register.index() >= 4);
        }
        return tame;
    }

    private static byte[] randomInstruction(Random random, Predicate<X86Instruction> wanted) {
        byte[] bytes = new byte[15];
        while (true) {
            random.nextBytes(bytes);
            // Two-byte opcodes and 16-bit operands would be too rare otherwise.
            bytes[0] = random.nextInt(4) > 0 ? bytes[0] : (byte) (random.nextInt(4) > 0 ? 0x0F : 0x66);
            X86Instruction instruction = Decoder.decode(new CodeSegment(0, bytes), 0);
            if (wanted.test(instruction)) {
                return Arrays.copyOf(bytes, instruction.next());
            }
        }
    }

    private static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }
}
