package trece.vm.devices.library.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.ByteRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class DivFileCodecsTest {
    private static final int MARK_BYTES = 8;

    @Property(seed = "1", tries = 200)
    void bothCodecsRoundTrip(@ForAll byte[] plain, @ForAll byte[] key) throws IOException {
        assertThat(DivFileCodecs.decode(DivFileCodecs.encode(plain, key), key)).isEqualTo(plain);
        assertThat(DivFileCodecs.uncompress(DivFileCodecs.compress(plain))).isEqualTo(plain);
    }

    @Test
    void aPackedFileCutAnywhereIsRefused() throws IOException {
        byte[] file = packed();
        for (int length = MARK_BYTES; length < file.length; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            assertThatIOException().isThrownBy(() -> DivFileCodecs.uncompress(cut));
        }
    }

    @Property(seed = "1", tries = 200)
    void aWrongSizeIsRefused(@ForAll @IntRange(max = 3) int index, @ForAll @ByteRange(min = 1) byte flip)
            throws IOException {
        byte[] file = packed();
        file[MARK_BYTES + index] ^= flip;
        assertThatIOException().isThrownBy(() -> DivFileCodecs.uncompress(file)).withMessageContaining("claims");
    }

    private static byte[] packed() throws IOException {
        return DivFileCodecs.compress(new byte[1000]);
    }
}
