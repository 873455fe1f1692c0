package trece.vm.devices.sound.file;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.format.ByteReader;

/** Recognises audio formats that Trece does not play, which would otherwise be taken for raw PCM and played as noise. */
final class ForeignFormats {
    private record Signature(int offset, String bytes, String format) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature(0, "ID3\2", "an MP3 file"),
            new Signature(0, "ID3\3", "an MP3 file"),
            new Signature(0, "ID3\4", "an MP3 file"),
            new Signature(0, "fLaC", "a FLAC file"),
            new Signature(8, "AIFF", "an AIFF file"),
            new Signature(8, "AIFC", "an AIFF file"),
            new Signature(8, "8SVX", "an IFF 8SVX file"),
            new Signature(0, ".snd", "a Sun AU file"),
            new Signature(0, "Creative Voice File", "a VOC file"),
            new Signature(0, "MThd", "a MIDI file"),
            new Signature(8, "RMID", "a MIDI file"),
            new Signature(0, "IMPM", "an Impulse Tracker song"),
            new Signature(4, "ftyp", "an MP4 or M4A file"),
            new Signature(0, "0&\u00B2u\u008Ef\u00CF\u0011", "a WMA file"),
            new Signature(0, "\u001AE\u00DF\u00A3", "a WebM or Matroska file"),
            new Signature(0, "caff\0\1", "a CAF file"),
            new Signature(0, "wvpk", "a WavPack file"),
            new Signature(0, "#!AMR", "an AMR file"),
            new Signature(0, "RIFX", "a big-endian WAV file"),
            new Signature(0, "RF64", "an RF64 file"),
            new Signature(0, "riff.\u0091", "a Wave64 file"));

    /** Raw PCM can start like one MPEG frame, but not like this many in a row. */
    private static final int FRAMES_TO_MATCH = 3;

    /** In kbit/s, by the header's index: MPEG-1 layer II, MPEG-1 layer III, and both layers of MPEG-2. */
    private static final int[][] BIT_RATES = {
        {0, 32, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 384, 0},
        {0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0},
        {0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0}
    };

    private static final int[] MPEG1_RATES = {44_100, 48_000, 32_000, 0};
    private static final int ADTS_HEADER_BYTES = 7;

    private ForeignFormats() {}

    /** Throws if the file is in one of those formats. */
    static void refuse(ByteReader file) throws UnsupportedSoundException {
        String format = nameOf(file);
        if (format != null) {
            throw new UnsupportedSoundException(format);
        }
    }

    private static @Nullable String nameOf(ByteReader file) {
        for (Signature signature : SIGNATURES) {
            if (file.has(signature.offset(), signature.bytes())) {
                return signature.format();
            }
        }
        long at = 0;
        for (int frame = 0; frame < FRAMES_TO_MATCH; frame++) {
            int bytes = file.u16BigEndian(at) == file.u16BigEndian(0) ? mpegFrameBytes(file, at) : 0;
            if (bytes == 0) {
                return null;
            }
            at += bytes;
        }
        return (file.u8(1) & 6) == 0 ? "an AAC file" : "an MP3 file";
    }

    /** The size of the MPEG audio or ADTS frame at an offset, or 0 if there is none. */
    private static int mpegFrameBytes(ByteReader file, long at) {
        int version = file.u8(at + 1) >> 3 & 3;
        int layer = 4 - (file.u8(at + 1) >> 1 & 3);
        if (file.u16BigEndian(at) < 0xFFE0 || version == 1 || layer == 1) {
            return 0;
        }
        if (layer == 4) {
            int bytes = (file.u8(at + 3) & 3) << 11 | file.u16BigEndian(at + 4) >> 5;
            return bytes > ADTS_HEADER_BYTES ? bytes : 0;
        }
        boolean mpeg1 = version == 3;
        int bitRate = 1000 * BIT_RATES[mpeg1 ? layer - 2 : 2][file.u8(at + 2) >> 4];
        int rate = MPEG1_RATES[file.u8(at + 2) >> 2 & 3] >> (mpeg1 ? 0 : version == 2 ? 1 : 2);
        int samples = mpeg1 || layer == 2 ? 1152 : 576;
        int padding = file.u8(at + 2) >> 1 & 1;
        return bitRate == 0 || rate == 0 ? 0 : samples / Byte.SIZE * bitRate / rate + padding;
    }
}
