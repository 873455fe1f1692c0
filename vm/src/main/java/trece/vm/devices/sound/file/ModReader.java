package trece.vm.devices.sound.file;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.file.SampleLoader.Loop;
import trece.vm.devices.sound.mix.Sample;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.Instrument;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Patch;
import trece.vm.devices.sound.song.Pattern;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.TrackerDialect;

/** Reads a ProTracker MOD, its PC variants with up to 32 channels, or a 15-sample Soundtracker MOD. */
final class ModReader {
    private static final int SAMPLES = 31;
    private static final int SOUNDTRACKER_SAMPLES = 15;
    private static final int SAMPLE_HEADERS = 20;
    private static final int SAMPLE_HEADER_BYTES = 30;
    private static final int MAX_ORDERS = 128;
    private static final int SIGNATURE = 1080;
    private static final int SIGNATURE_BYTES = 4;
    private static final int CELL_BYTES = 4;

    private static final int AMIGA_CHANNELS = 4;
    private static final int MAX_CHANNELS = 32;
    private static final double MIDDLE_C_PERIOD = 428;

    /** How far channels are panned from the centre. The Amiga pans them fully, which is tiring on headphones. */
    private static final int SPREAD = 64;

    private final ByteReader file;
    private final SampleLoader sampleLoader;
    private final boolean soundtracker;
    private final int samples;
    private final int channels;

    /** Where the order table starts; the two bytes before it are the song's length and its restart. */
    private final int orderTable;

    private boolean withinAmigaRange = true;

    ModReader(ByteReader file, Consumer<String> warnings) {
        this.file = file;
        sampleLoader = new SampleLoader(file, warnings);
        soundtracker = channelsOf(file) == 0;
        samples = soundtracker ? SOUNDTRACKER_SAMPLES : SAMPLES;
        channels = soundtracker ? AMIGA_CHANNELS : channelsOf(file);
        orderTable = sampleHeader(samples) + 2;
    }

    boolean recognises() {
        return !soundtracker || looksLikeSoundtracker();
    }

    /**
     * Soundtracker files have no signature, so this checks that every value is in the range that its editor allowed.
     */
    private boolean looksLikeSoundtracker() {
        boolean plausible = songLength() >= 1 && songLength() <= MAX_ORDERS;
        for (int i = 0; i < samples; i++) {
            plausible &= file.u16BigEndian(sampleHeader(i) + 24) <= Song.FULL_VOLUME;
        }
        int end = patternOffset(patternCount());
        boolean hasNotes = false;
        for (int at = patternOffset(0); plausible && at < end; at += CELL_BYTES) {
            int period = file.u16BigEndian(at);
            plausible = period == 0 || (period >= MIDDLE_C_PERIOD / 4 && period <= MIDDLE_C_PERIOD * 2);
            hasNotes |= period != 0;
        }
        return plausible && hasNotes && end <= file.length();
    }

    private static int sampleHeader(int sample) {
        return SAMPLE_HEADERS + sample * SAMPLE_HEADER_BYTES;
    }

    private int songLength() {
        return file.u8(orderTable - 2);
    }

    /** The number of channels that the signature gives, or 0 if there is none. */
    static int channelsOf(ByteReader file) {
        for (String signature : List.of("M.K.", "M!K!", "M&K!", "N.T.", "FLT4")) {
            if (file.has(SIGNATURE, signature)) {
                return AMIGA_CHANNELS;
            }
        }
        for (int count = 1; count <= MAX_CHANNELS; count++) {
            if (file.has(SIGNATURE, count + (count < 10 ? "CHN" : "CH"))) {
                return count;
            }
        }
        return file.has(SIGNATURE, "OCTA") || file.has(SIGNATURE, "CD81") ? 2 * AMIGA_CHANNELS : 0;
    }

    Song read() throws BadSoundException {
        List<Pattern> patterns = readPatterns();
        List<Patch> patches = readPatches(patternOffset(patterns.size()));
        List<Instrument> instruments = new ArrayList<>();
        for (int i = 0; i < samples; i++) {
            instruments.add(Instrument.of(i));
        }
        boolean amiga = channels == AMIGA_CHANNELS && withinAmigaRange;
        TrackerDialect dialect = new TrackerDialect(
                TrackerDialect.Format.MOD, amiga ? Set.of(TrackerDialect.Option.AMIGA_RANGE) : Set.of());
        float gain = Math.max(0.25f, Math.min(2f / channels, 1));
        Song.InitialSettings initial = new Song.InitialSettings(
                Song.InitialSettings.DEFAULT_SPEED, Song.InitialSettings.DEFAULT_TEMPO, Song.FULL_VOLUME, gain);
        return new Song(dialect, initial, readOrders(patterns), pans(), instruments, patches);
    }

    private OrderList readOrders(List<Pattern> patterns) {
        List<Pattern> orders = new ArrayList<>();
        for (int i = 0; i < Math.min(songLength(), MAX_ORDERS); i++) {
            int number = file.u8(orderTable + i);
            orders.add(number < patterns.size() ? patterns.get(number) : Pattern.SKIP);
        }
        return new OrderList(orders, soundtracker ? 0 : file.u8(orderTable - 1));
    }

    /** The file holds every pattern that the order table names, even beyond the song's length. */
    private int patternCount() {
        int count = 0;
        for (int i = 0; i < MAX_ORDERS; i++) {
            count = Math.max(count, file.s8(orderTable + i) + 1);
        }
        return count;
    }

    private List<Pattern> readPatterns() throws BadSoundException {
        int count = patternCount();
        BadSoundException.requireLength(file, patternOffset(count), "its patterns");
        List<Pattern> patterns = new ArrayList<>();
        while (patterns.size() < count) {
            patterns.add(readPattern(patternOffset(patterns.size())));
        }
        return patterns;
    }

    private int patternOffset(int number) {
        int first = orderTable + MAX_ORDERS + (soundtracker ? 0 : SIGNATURE_BYTES);
        return first + number * Pattern.DEFAULT_ROWS * channels * CELL_BYTES;
    }

    private Pattern readPattern(int offset) {
        Pattern pattern = new Pattern(Pattern.DEFAULT_ROWS, channels);
        for (int i = 0, at = offset; i < Pattern.DEFAULT_ROWS * channels; i++, at += CELL_BYTES) {
            int instrument = (file.u8(at) & 0xF0) | file.u8(at + 2) >> 4;
            EffectCommand effect = ModEffects.ofMod(file.u8(at + 2) & 0xF, file.u8(at + 3));
            int note = noteOf(file.u16BigEndian(at) & 0xFFF);
            pattern.set(i / channels, i % channels, new PatternCell(note, instrument, EffectCommand.NONE, effect));
        }
        return pattern;
    }

    private int noteOf(int period) {
        if (period == 0) {
            return PatternCell.NO_NOTE;
        }
        int semitones = (int) Math.round(12 * StrictMath.log(MIDDLE_C_PERIOD / period) / StrictMath.log(2));
        withinAmigaRange &= semitones >= -12 && semitones < 24;
        return Math.min(PatternCell.MIDDLE_C + semitones, PatternCell.NOTES - 1);
    }

    /** Lengths count 16-bit words, but Soundtracker's loop start counts bytes. A loop of one word means no loop. */
    private List<Patch> readPatches(int firstSample) throws BadSoundException {
        List<Patch> patches = new ArrayList<>();
        int next = firstSample;
        for (int i = 0; i < samples; i++) {
            int header = sampleHeader(i);
            int length = 2 * file.u16BigEndian(header + 22);
            int loopStart = (soundtracker ? 1 : 2) * file.u16BigEndian(header + 26);
            int loopLength = 2 * file.u16BigEndian(header + 28);
            Loop loop = loopLength > 2 ? new Loop(loopStart, loopStart + loopLength, false) : Loop.NONE;
            int data = next;
            Sample sample = SampleLoader.sample(
                    sampleLoader.framesPresent(data, length, 1), loop, index -> file.s8(data + index) << 8);
            int eighths = ((file.u8(header + 24) & 0xF) ^ 8) - 8;
            patches.add(new Patch(sample, file.u8(header + 25), 0, eighths / 8.0, Patch.NO_PAN));
            next += length;
        }
        return patches;
    }

    /** The Amiga's layout: left, right, right, left. */
    private List<Integer> pans() {
        List<Integer> pans = new ArrayList<>();
        for (int channel = 0; channel < channels; channel++) {
            pans.add(Song.CENTRE + ((channel + 1) % AMIGA_CHANNELS < 2 ? -SPREAD : SPREAD));
        }
        return pans;
    }
}
