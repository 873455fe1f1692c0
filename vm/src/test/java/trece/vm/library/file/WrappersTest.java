package trece.vm.library.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.ByteRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class WrappersTest {
    private static final int MARK_BYTES = 8;

    @Property(seed = "1", tries = 200)
    void eachWrapperComesOffAgain(@ForAll byte[] plain, @ForAll byte[] key) throws IOException {
        assertThat(Wrappers.decode(Wrappers.encode(plain, key), key)).isEqualTo(plain);
        assertThat(Wrappers.uncompress(Wrappers.compress(plain))).isEqualTo(plain);
    }

    @Test
    void aPackedFileCutAnywhereIsRefused() throws IOException {
        byte[] file = packed();
        for (int length = MARK_BYTES; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatIOException().isThrownBy(() -> Wrappers.uncompress(cut));
        }
    }

    @Property(seed = "1", tries = 200)
    void aWrongSizeIsRefused(@ForAll @IntRange(max = 3) int index, @ForAll @ByteRange(min = 1) byte flip)
            throws IOException {
        byte[] file = packed();
        file[MARK_BYTES + index] ^= flip;
        assertThatIOException().isThrownBy(() -> Wrappers.uncompress(file)).withMessageContaining("claims");
    }

    private static byte[] packed() throws IOException {
        return Wrappers.compress(new byte[1000]);
    }
}
