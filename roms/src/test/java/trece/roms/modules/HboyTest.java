package trece.roms.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class HboyTest {
    @Test
    void rawSamplesKeepFourBits() {
        byte[] samples = {0x7F, (byte) 0x81, 0x0F};
        Hboy.coarsen(samples);
        assertThat(samples).containsExactly(0x70, 0x80, 0);
    }

    @Test
    void aWavKeepsItsHeaderEvenIfThatOverstatesItsLength() {
        byte[] file = new byte[48];
        ByteBuffer wav = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF....WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort(34, (short) 16)
                .position(36);
        wav.put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(-1)
                .putShort((short) 0x1234)
                .putShort((short) -2);
        byte[] header = Arrays.copyOf(file, 44);
        Hboy.coarsen(file);
        assertThat(file).startsWith(header).endsWith(0, 0x10, 0, 0xF0);
    }
}
