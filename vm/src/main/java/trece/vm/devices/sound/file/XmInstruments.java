package trece.vm.devices.sound.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.file.SampleLoader.Loop;
import trece.vm.devices.sound.mix.Sample;
import trece.vm.devices.sound.song.Envelope;
import trece.vm.devices.sound.song.Instrument;
import trece.vm.devices.sound.song.Patch;
import trece.vm.devices.sound.song.Waveform;

/** Reads the instruments at the end of an XM. Each is a header, its samples' headers, and then their data. */
final class XmInstruments {
    private static final int SAMPLE_COUNT = 27;
    private static final int KEYS = 33;
    private static final int ENVELOPE_POINTS = 129;
    private static final int ENVELOPE_LENGTHS = 225;
    private static final int ENVELOPE_MARKS = 227;
    private static final int ENVELOPE_FLAGS = 233;
    private static final int VIBRATO = 235;
    private static final int FADE_OUT = 239;

    private static final int KEY_COUNT = 96;
    private static final int MAX_ENVELOPE_POINTS = 12;
    private static final int MAX_SAMPLES = 32;
    private static final int SAMPLE_HEADER_BYTES = 40;
    private static final int SIXTEEN_BITS = 0x10;
    private static final int STEREO = 0x20;
    private static final List<Waveform> VIBRATO_WAVES =
            List.of(Waveform.SINE, Waveform.SQUARE, Waveform.FALLING, Waveform.RISING);

    private final ByteReader file;
    private final SampleLoader sampleLoader;
    private final List<Patch> patches = new ArrayList<>();
    private long position;

    XmInstruments(ByteReader file, long position, Consumer<String> warnings) {
        this.file = file;
        this.position = position;
        sampleLoader = new SampleLoader(file, warnings);
    }

    List<Instrument> read(int count) throws BadSoundException {
        List<Instrument> instruments = new ArrayList<>();
        while (instruments.size() < count && sampleLoader.reaches(position + SAMPLE_COUNT + 2)) {
            instruments.add(readInstrument());
        }
        return instruments;
    }

    List<Patch> patches() {
        return patches;
    }

    private Instrument readInstrument() throws BadSoundException {
        long header = position;
        int samples = file.u16(header + SAMPLE_COUNT);
        SongFile.checkCount(samples, MAX_SAMPLES, "samples in an instrument");
        List<Integer> keys = new ArrayList<>();
        for (int key = 0; key < KEY_COUNT; key++) {
            int sample = file.u8(header + KEYS + key);
            keys.add(sample < samples ? patches.size() + sample : Instrument.NO_PATCH);
        }
        long sampleHeaders = header + file.u32(header);
        position = sampleHeaders + (long) samples * SAMPLE_HEADER_BYTES;
        if (samples == 0 || !sampleLoader.reaches(position)) {
            return Instrument.SILENT;
        }
        for (int i = 0; i < samples; i++) {
            patches.add(readPatch(sampleHeaders + (long) i * SAMPLE_HEADER_BYTES));
        }
        int fadeOut = file.u16(header + FADE_OUT);
        return new Instrument(
                keys, readEnvelope(header, 0), readEnvelope(header, 1), fadeOut, readVibrato(header + VIBRATO));
    }

    /** Each field of the volume envelope, number 0, is followed by that of the pan envelope. */
    private Envelope readEnvelope(long header, int number) {
        int flags = file.u8(header + ENVELOPE_FLAGS + number);
        int length = (flags & 1) == 0 ? 0 : Math.min(file.u8(header + ENVELOPE_LENGTHS + number), MAX_ENVELOPE_POINTS);
        List<Envelope.Point> points = new ArrayList<>();
        for (int i = 0; i < length; i++) {
            long point = header + ENVELOPE_POINTS + 4L * (number * MAX_ENVELOPE_POINTS + i);
            points.add(new Envelope.Point(file.u16(point), Math.min(file.u16(point + 2), Envelope.TOP)));
        }
        long marks = header + ENVELOPE_MARKS + 3L * number;
        int sustain = (flags & 2) != 0 ? tickOf(points, file.u8(marks)) : Envelope.NEVER;
        int loopStart = (flags & 4) != 0 ? tickOf(points, file.u8(marks + 1)) : Envelope.NEVER;
        int loopEnd = loopStart != Envelope.NEVER ? tickOf(points, file.u8(marks + 2)) : Envelope.NEVER;
        return new Envelope(points, sustain, loopStart, loopEnd);
    }

    private static int tickOf(List<Envelope.Point> points, int index) {
        return index < points.size() ? points.get(index).tick() : Envelope.NEVER;
    }

    private Instrument.AutoVibrato readVibrato(long at) {
        Waveform wave = VIBRATO_WAVES.get(file.u8(at) % VIBRATO_WAVES.size());
        return new Instrument.AutoVibrato(wave, file.u8(at + 1), file.u8(at + 2), file.u8(at + 3));
    }

    private Patch readPatch(long header) throws BadSoundException {
        Sample sample = readSample(header);
        position += file.u32(header);
        // It is stored in 128ths of a semitone, but FastTracker plays it in 16ths.
        double fineTuning = (file.s8(header + 13) >> 3) / 16.0;
        return new Patch(sample, file.u8(header + 12), file.s8(header + 16), fineTuning, file.u8(header + 15));
    }

    /** Lengths count bytes. A stereo sample has all of its left side, then all of its right. */
    private Sample readSample(long header) throws BadSoundException {
        int flags = file.u8(header + 14);
        int width = (flags & SIXTEEN_BITS) != 0 ? 2 : 1;
        int frameBytes = (flags & STEREO) != 0 ? 2 * width : width;
        long length = file.u32(header) / frameBytes;
        long loopStart = file.u32(header + 4) / frameBytes;
        long loopEnd = loopStart + file.u32(header + 8) / frameBytes;
        Loop loop = (flags & 3) != 0 ? new Loop(loopStart, loopEnd, (flags & 2) != 0) : Loop.NONE;
        int present = sampleLoader.framesPresent(position, length, frameBytes);
        short[] left = sumDeltas(position, present, width);
        short[] right = (flags & STEREO) != 0 ? sumDeltas(position + length * width, present, width) : left;
        return SampleLoader.sample(present, loop, i -> (left[i] + right[i]) / 2);
    }

    private short[] sumDeltas(long data, int length, int width) {
        short[] values = new short[length];
        int sum = 0;
        for (int i = 0; i < length; i++) {
            sum += width == 2 ? file.u16(data + 2L * i) : file.u8(data + i) << 8;
            values[i] = (short) sum;
        }
        return values;
    }
}
