package trece.vm.devices.sound.file;

import java.util.function.Consumer;
import trece.vga.format.ByteReader;

/** Reads a WAV file: integers of 8 to 32 bits or floats, in any number of channels, which are averaged. */
final class WavReader {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int FORMAT_BYTES = 16;

    private static final int INTEGERS = 1;
    private static final int FLOATS = 3;

    /** With this format tag, the real encoding is at offset 24 of the format chunk. */
    private static final int EXTENSIBLE = 0xFFFE;

    /** The size of the data in a file that was written to a pipe. */
    private static final long UNKNOWN_SIZE = 0xFFFF_FFFFL;

    private final ByteReader file;
    private final Consumer<String> warnings;

    private record Format(int encoding, int channels, int rate, int blockAlign, int bits) {
        int sampleBytes() {
            return (bits + 7) / 8;
        }

        boolean isPlayable() {
            return encoding == INTEGERS ? bits >= 1 && bits <= 32 : encoding == FLOATS && (bits == 32 || bits == 64);
        }

        /** DIV ignores the block align of PCM, and its own editor writes 1 there whatever the format. */
        int frameBytes() {
            return isPlayable() ? channels * sampleBytes() : Math.max(blockAlign, 1);
        }

        String name() {
            return switch (encoding) {
                case INTEGERS, FLOATS -> bits + "-bit samples";
                case 0x02, 0x11 -> "ADPCM";
                case 0x06 -> "A-law";
                case 0x07 -> "mu-law";
                case 0x31 -> "GSM";
                case 0x50, 0x55 -> "MP3";
                default -> "format " + encoding;
            };
        }
    }

    WavReader(ByteReader file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    SoundClip read(boolean loops) throws BadSoundException {
        Format format = readFormat(find("fmt "));
        long data = find("data");
        long declared = file.u32(data - 4);
        int size = file.available(data, declared);
        if (size < declared && declared != UNKNOWN_SIZE) {
            warnings.accept("it is cut short: " + size + " of its " + declared + " bytes of sound are there");
        }
        int length = size / format.frameBytes();
        if (!format.isPlayable()) {
            warnings.accept("it is a WAV file of " + format.name()
                    + ", which Trece does not play, so it will be silent; save it as PCM");
            return SoundClip.of(length, format.rate(), loops, i -> 0);
        }
        return SoundClip.of(length, format.rate(), loops, i -> average(format, data + (long) i * format.frameBytes()));
    }

    /** The offset of the contents of the first chunk with this tag. */
    private long find(String tag) throws BadSoundException {
        long chunk = FIRST_CHUNK;
        while (chunk + CHUNK_HEADER <= file.length()) {
            if (file.has(chunk, tag)) {
                return chunk + CHUNK_HEADER;
            }
            chunk += CHUNK_HEADER + ((file.u32(chunk + 4) + 1) & ~1L);
        }
        throw new BadSoundException("it starts as a WAV file, but has no \"" + tag + "\" chunk");
    }

    private Format readFormat(long at) throws BadSoundException {
        BadSoundException.requireLength(file, at + FORMAT_BYTES, "its format chunk");
        int encoding = file.u16(at) == EXTENSIBLE ? file.u16(at + 24) : file.u16(at);
        Format format =
                new Format(encoding, file.u16(at + 2), (int) file.u32(at + 4), file.u16(at + 12), file.u16(at + 14));
        if (format.channels() == 0 || format.rate() <= 0) {
            throw new BadSoundException("its format chunk gives no channels or no rate");
        }
        return format;
    }

    private int average(Format format, long frame) {
        int sum = 0;
        for (int channel = 0; channel < format.channels(); channel++) {
            sum += sampleAt(format, frame + (long) channel * format.sampleBytes());
        }
        return sum / format.channels();
    }

    private int sampleAt(Format format, long at) {
        if (format.encoding() == FLOATS) {
            float value = format.bits() == Float.SIZE
                    ? Float.intBitsToFloat((int) file.u32(at))
                    : (float) Double.longBitsToDouble(file.u32(at) | file.u32(at + 4) << Integer.SIZE);
            return Math.round(Math.max(-1, Math.min(value, 1)) * Short.MAX_VALUE);
        }
        return format.sampleBytes() == 1 ? (file.u8(at) - 128) << 8 : (short) file.u16(at + format.sampleBytes() - 2);
    }
}
