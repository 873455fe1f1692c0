package trece.loader.x86;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import trece.loader.TestDll;

/** A damaged DLL is refused by name, or loads. */
class X86ImageProperties {
    private static final byte[] FILE = new TestDll()
            .function("twice", 1, TestDll.TAKE_EAX + "01c0" + TestDll.RETURN_EAX)
            .bytes();

    /** The offsets of the headers, the tables and the code, and not of the padding between them. */
    private static final int[] IN_USE = IntStream.range(0, FILE.length)
            .filter(offset -> (offset & 3) != 0
                    ? FILE[offset & ~3] != 0 || FILE[offset] != 0
                    : FILE[offset] != 0 || FILE[offset + 1] != 0)
            .toArray();

    @Example
    void theUndamagedFileLoads() {
        assertThat(X86Fuzzing.loadAsDll(FILE)).isNull();
    }

    @Property(seed = "15", tries = 100)
    void aTruncatedFileIsRefused(@ForAll @IntRange(min = 1, max = 0xBFFF) int length) {
        assertThat(X86Fuzzing.loadAsDll(Arrays.copyOf(FILE, length))).startsWith("FUZZED.DLL is ");
    }

    @Property(seed = "15", tries = 300)
    void aChangedFileLoadsOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = FILE.clone();
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            file[IN_USE[random.nextInt(IN_USE.length)]] = (byte) random.nextInt();
        }
        X86Fuzzing.loadAsDll(file);
    }

    @Example
    void whatTreceCannotLoadIsNamed() {
        assertThat(withShort(0xB008, 0x1000))
                .isEqualTo("FUZZED.DLL has a relocation of type 1, which is not supported");
        assertThat(withShort(0x44, 0x1C0)).isEqualTo("FUZZED.DLL is not for the x86: its machine type is 1C0");
        assertThat(withShort(0x19A, 0x300)).isEqualTo("FUZZED.DLL needs more than 48 MB for its sections");
    }

    private static String withShort(int offset, int value) {
        byte[] file = FILE.clone();
        ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).putShort(offset, (short) value);
        return X86Fuzzing.loadAsDll(file);
    }
}
