package trece.vm.devices.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import trece.vm.devices.sound.file.VorbisDecoder;

/** Sound files to play. */
final class TestSounds {
    static final int HERTZ = 441;
    static final int HEIGHT = 8192;

    /** A fake decoder that computes the tones of {@link #ogg}, since the real one is not in this module. */
    static final VorbisDecoder.Factory TWO_TONES = (stream, headerBytes, channels) -> (from, into, offset, frames) -> {
        for (int i = 0; i < frames * channels; i++) {
            int hertz = i % channels == 0 ? 440 : 660;
            long frame = from + i / channels;
            into[offset + i] = (short) (HEIGHT * Math.sin(2 * Math.PI * hertz * frame / 22_050));
        }
    };

    private TestSounds() {}

    /** Half a second of a cosine, so that it starts with a step. Only its first channel has sound. */
    static byte[] wav(int rate, int bits, int channels) {
        int frameBytes = channels * bits / 8;
        byte[] file = new byte[56 + rate / 2 * frameBytes];
        ByteBuffer out = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        out.put("RIFF".getBytes(US_ASCII)).putInt(file.length - 8).put("WAVEnote".getBytes(US_ASCII));
        out.putInt(3).put("odd\0fmt ".getBytes(US_ASCII)).putInt(16);
        out.putShort((short) (bits == 32 ? 3 : 1))
                .putShort((short) channels)
                .putInt(rate)
                .putInt(rate * frameBytes);
        out.putShort((short) frameBytes)
                .putShort((short) bits)
                .put("data".getBytes(US_ASCII))
                .putInt(file.length - 56);
        for (int i = 0; out.hasRemaining(); i++) {
            int value = i % channels == 0 ? cosine(i / channels, rate) : 0;
            switch (bits) {
                case 8 -> out.put((byte) (Math.round(value / 256f) + 128));
                case 16 -> out.putShort((short) value);
                case 24 -> out.put((byte) 0).putShort((short) value);
                default -> out.putFloat(value / 32768f);
            }
        }
        return file;
    }

    static byte[] wav() {
        return wav(22_050, 16, 1);
    }

    /** A second of it. */
    static byte[] raw() {
        byte[] file = new byte[11_025];
        for (int i = 0; i < file.length; i++) {
            file[i] = (byte) (Math.round(cosine(i, file.length) / 256f) + 128);
        }
        return file;
    }

    /** Made by {@code sox -n -r 22050 -c 2 -C 0 two-tones.ogg synth 3 sine 440 sine 660 vol 0.25}. */
    static byte[] ogg() {
        try (InputStream in = TestSounds.class.getResourceAsStream("two-tones.ogg")) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int cosine(int point, int rate) {
        return (int) Math.round(HEIGHT * Math.cos(2 * Math.PI * HERTZ * point / rate));
    }
}
