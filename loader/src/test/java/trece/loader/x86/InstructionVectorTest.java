package trece.loader.x86;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.loader.x86.cpu.X86Fault;

/** Runs single instructions, and compares them with what a real processor did. {@code vectors/README.md} has the format. */
class InstructionVectorTest {
    private static final int BATCH = 200;

    /** Addresses outside the code: of the service that sets a vector up, and where control goes after one. */
    private static final int SET_UP = 0x1000, DONE = 0x2000;

    private static final int JUMP_BYTES = 7;

    private final BareMachine machine = new BareMachine();
    private final List<String> failures = new ArrayList<>();

    /** Ends the run of a {@code call} as it reaches its callee. */
    private static final class Called extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    @ParameterizedTest
    @CsvSource({"arithmetic, 1184", "bits, 368", "move, 548", "multiply, 462", "shift, 768", "string, 240", "x87, 913"})
    void anInstructionChangesWhatItDoesOnARealProcessor(String file, int count) throws IOException {
        List<InstructionVector> vectors = read(file, count);
        for (int first = 0; first < count; first += BATCH) {
            List<InstructionVector> batch = vectors.subList(first, Math.min(first + BATCH, count));
            machine.load(switchOver(batch));
            for (int i = 0; i < batch.size(); i++) {
                InstructionVector vector = batch.get(i);
                machine.services.put(SET_UP, () -> {
                    machine.cpu.eip = machine.ram.read(machine.cpu.esp, 4);
                    vector.setUp(machine);
                });
                machine.cpu.reset();
                machine.cpu.esp = BareMachine.DATA + 0x1000;
                machine.cpu.eax = i;
                run(vector, DONE);
            }
        }
        assertThat(failures).isEmpty();
    }

    /** These depend on where they lie, so each has the code to itself. */
    @Test
    void aJumpGoesWhereItDoesOnARealProcessor() throws IOException {
        for (InstructionVector vector : read("control", 253)) {
            machine.load(vector.bytes());
            machine.services.put(vector.nextAddress(), () -> {
                machine.cpu.eip = vector.nextAddress();
                throw new Called();
            });
            machine.cpu.reset();
            vector.setUp(machine);
            run(vector, vector.nextAddress());
            machine.services.clear();
        }
        assertThat(failures).isEmpty();
    }

    private void run(InstructionVector vector, int nextAddress) {
        try {
            machine.subroutineAt(BareMachine.CODE).run();
        } catch (Called called) {
            assertThat(vector.text()).startsWith("call");
        } catch (X86Fault fault) {
            if (!vector.faults() || !fault.getMessage().contains("divi")) {
                failures.add(vector.text() + ": " + fault.getMessage());
            }
            return;
        }
        List<String> differences = vector.faults() ? List.of("it does not fault") : vector.differences(machine);
        if (!differences.isEmpty() || machine.cpu.eip != nextAddress) {
            failures.add("%s: %s, and goes to %x".formatted(vector.text(), differences, machine.cpu.eip));
        }
    }

    /** One function for many vectors: {@code jmp [table + eax * 4]}, where a case is {@code call SET_UP; ...; jmp DONE}. */
    private static byte[] switchOver(List<InstructionVector> batch) {
        ByteBuffer code = ByteBuffer.allocate(BATCH * 32).order(ByteOrder.LITTLE_ENDIAN);
        code.put(HexFormat.of().parseHex("ff2485")).putInt(BareMachine.CODE + JUMP_BYTES);
        code.position(JUMP_BYTES + 4 * batch.size() + 4);
        for (int i = 0; i < batch.size(); i++) {
            code.putInt(JUMP_BYTES + 4 * i, BareMachine.CODE + code.position());
            code.put((byte) 0xE8).putInt(SET_UP - (BareMachine.CODE + code.position() + 4));
            code.put(batch.get(i).bytes());
            code.put((byte) 0xE9).putInt(DONE - (BareMachine.CODE + code.position() + 4));
        }
        return code.array();
    }

    private static List<InstructionVector> read(String file, int count) throws IOException {
        try (InputStream in = InstructionVectorTest.class.getResourceAsStream("vectors/" + file + ".tsv")) {
            String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
            List<InstructionVector> vectors =
                    text.lines().skip(1).map(InstructionVector::parse).toList();
            assertThat(vectors).hasSize(count);
            return vectors;
        }
    }
}
