package trece.vm.devices.sound.file;

import java.util.ArrayList;
import java.util.EnumSet;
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
import trece.vm.devices.sound.song.TrackerDialect.Option;

/** Reads a Scream Tracker 3 song. Its AdLib instruments are silent. */
final class S3mReader {
    private static final int ORDER_COUNT = 32;
    private static final int SAMPLE_COUNT = 34;
    private static final int PATTERN_COUNT = 36;
    private static final int FLAGS = 38;
    private static final int TRACKER_VERSION = 40;
    private static final int SAMPLE_FORMAT = 42;
    private static final int SIGNATURE = 44;
    private static final int GLOBAL_VOLUME = 48;
    private static final int SPEED = 49;
    private static final int TEMPO = 50;
    private static final int MASTER_VOLUME = 51;
    private static final int PAN_TABLE_MARK = 53;
    private static final int CHANNEL_SETTINGS = 64;
    private static final int ORDERS = 96;

    private static final int MAX_CHANNELS = 32;
    private static final int MAX_COUNT = 256;
    private static final int SKIP_ORDER = 254;
    private static final int END_ORDER = 255;
    private static final double MIDDLE_C_RATE = 8363;

    /** Scream Tracker mixes a stereo song at 11/8 of the level of a mono one. */
    private static final float MONO_GAIN = 8f / 11;

    /** Offsets are in 16-byte DOS paragraphs. */
    private static final int PARAGRAPH = 16;

    private final ByteReader file;
    private final SampleLoader sampleLoader;
    private final int samplePointers;
    private final int patternPointers;
    private final int panTable;

    S3mReader(ByteReader file, Consumer<String> warnings) {
        this.file = file;
        sampleLoader = new SampleLoader(file, warnings);
        samplePointers = ORDERS + file.u16(ORDER_COUNT);
        patternPointers = samplePointers + 2 * file.u16(SAMPLE_COUNT);
        panTable = patternPointers + 2 * file.u16(PATTERN_COUNT);
    }

    static boolean recognises(ByteReader file) {
        return file.has(SIGNATURE, "SCRM");
    }

    Song read() throws BadSoundException {
        SongFile.checkCount(file.u16(ORDER_COUNT), OrderList.MAX_LENGTH, "positions in its order list");
        SongFile.checkCount(file.u16(SAMPLE_COUNT), MAX_COUNT, "samples");
        SongFile.checkCount(file.u16(PATTERN_COUNT), MAX_COUNT, "patterns");
        BadSoundException.requireLength(file, panTable, "its header");
        List<Patch> patches = new ArrayList<>();
        List<Instrument> instruments = new ArrayList<>();
        for (int i = 0; i < file.u16(SAMPLE_COUNT); i++) {
            patches.add(readPatch(pointer(samplePointers + 2 * i)));
            instruments.add(Instrument.of(i));
        }
        List<Integer> pans = readPans();
        return new Song(readDialect(), readInitialSettings(), readOrders(pans.size()), pans, instruments, patches);
    }

    private int pointer(int offset) {
        return file.u16(offset) * PARAGRAPH;
    }

    private TrackerDialect readDialect() {
        Set<Option> options = EnumSet.noneOf(Option.class);
        int version = file.u16(TRACKER_VERSION);
        if ((file.u16(FLAGS) & 0x10) != 0) {
            options.add(Option.AMIGA_RANGE);
        }
        if ((file.u16(FLAGS) & 0x40) != 0 || version == 0x1300) {
            options.add(Option.FAST_VOLUME_SLIDES);
        }
        if (version >> 12 == 1) {
            options.add(Option.SHARED_MEMORY);
        }
        return new TrackerDialect(TrackerDialect.Format.S3M, options);
    }

    private Song.InitialSettings readInitialSettings() {
        float gain = Math.max(16, file.u8(MASTER_VOLUME) & 0x7F) / 128f * (isStereo() ? 1 : MONO_GAIN);
        return new Song.InitialSettings(file.u8(SPEED), file.u8(TEMPO), file.u8(GLOBAL_VOLUME), gain);
    }

    private boolean isStereo() {
        return file.s8(MASTER_VOLUME) < 0;
    }

    /** Settings 0..7 are on the left and 8..15 on the right; higher ones are AdLib's, muted or unused. */
    private boolean isPcmChannel(int channel) {
        return file.u8(CHANNEL_SETTINGS + channel) < 16;
    }

    private List<Integer> readPans() {
        int channels = MAX_CHANNELS;
        while (channels > 1 && file.u8(CHANNEL_SETTINGS + channels - 1) == 0xFF) {
            channels--;
        }
        List<Integer> pans = new ArrayList<>();
        for (int channel = 0; channel < channels; channel++) {
            int listed = file.u8(PAN_TABLE_MARK) == 0xFC ? file.u8(panTable + channel) : 0;
            int side = (file.u8(CHANNEL_SETTINGS + channel) & 8) == 0 ? 0x3 : 0xC;
            int sixteenths = (listed & 0x20) != 0 ? listed & 0xF : side;
            pans.add(isStereo() ? ModEffects.coarsePan(sixteenths).argument() : Song.CENTRE);
        }
        return pans;
    }

    private OrderList readOrders(int channels) throws BadSoundException {
        List<Pattern> patterns = new ArrayList<>();
        for (int i = 0; i < file.u16(PATTERN_COUNT); i++) {
            patterns.add(readPattern(pointer(patternPointers + 2 * i), channels));
        }
        List<Pattern> orders = new ArrayList<>();
        for (int i = 0; i < file.u16(ORDER_COUNT); i++) {
            int number = file.u8(ORDERS + i);
            Pattern stored = number < Math.min(patterns.size(), SKIP_ORDER) ? patterns.get(number) : Pattern.SKIP;
            orders.add(number == END_ORDER ? Pattern.END : stored);
        }
        return new OrderList(orders, 0);
    }

    /** Each cell starts with a byte that has its channel and says which fields follow; a 0 ends the row. */
    private Pattern readPattern(int offset, int channels) throws BadSoundException {
        Pattern pattern = new Pattern(Pattern.DEFAULT_ROWS, channels);
        if (offset == 0) {
            return pattern;
        }
        BadSoundException.requireLength(file, offset + 2, "its patterns");
        ByteReader in = file.range(offset + 2, offset + 2 + Pattern.DEFAULT_ROWS * (6 * MAX_CHANNELS + 1));
        for (int row = 0; sampleLoader.reaches(in.position()) && row < Pattern.DEFAULT_ROWS; row++) {
            for (int fields = in.u8(); fields != 0; fields = in.u8()) {
                int channel = fields % MAX_CHANNELS;
                PatternCell cell = readCell(in, fields);
                if (channel < channels) {
                    pattern.set(row, channel, isPcmChannel(channel) ? cell : PatternCell.EMPTY);
                }
            }
        }
        return pattern;
    }

    private static PatternCell readCell(ByteReader in, int fields) {
        int note = (fields & 0x20) != 0 ? noteOf(in.u8()) : PatternCell.NO_NOTE;
        int instrument = (fields & 0x20) != 0 ? in.u8() : 0;
        EffectCommand volume = (fields & 0x40) != 0 ? S3mEffects.ofVolumeColumn(in.u8()) : EffectCommand.NONE;
        EffectCommand effect = (fields & 0x80) != 0 ? S3mEffects.of(in.u8(), in.u8()) : EffectCommand.NONE;
        return new PatternCell(note, instrument, volume, effect);
    }

    private static int noteOf(int octaveAndKey) {
        int note = 12 * (octaveAndKey >> 4) + (octaveAndKey & 0xF);
        return octaveAndKey == 0xFE ? PatternCell.CUT : note < PatternCell.NOTES ? note : PatternCell.NO_NOTE;
    }

    private Patch readPatch(int header) throws BadSoundException {
        BadSoundException.requireLength(file, header + 1, "its instruments");
        if (header == 0 || file.u8(header) != 1) {
            return Patch.SILENT;
        }
        long rate = file.u32(header + 32);
        double semitones = rate == 0 ? 0 : 12 * StrictMath.log(rate / MIDDLE_C_RATE) / StrictMath.log(2);
        return new Patch(readSample(header), file.u8(header + 28), 0, semitones, Patch.NO_PAN);
    }

    /** A stereo sample has all of its left side, then all of its right. */
    private Sample readSample(int header) throws BadSoundException {
        long data = ((long) file.u8(header + 13) << 16 | file.u16(header + 14)) * PARAGRAPH;
        long length = file.u32(header + 16);
        int flags = file.u8(header + 31);
        Loop loop = (flags & 1) != 0 ? new Loop(file.u32(header + 20), file.u32(header + 24), false) : Loop.NONE;
        int width = (flags & 4) != 0 ? 2 : 1;
        long right = (flags & 2) != 0 ? data + length * width : data;
        int present = sampleLoader.framesPresent(right, length, width);
        return SampleLoader.sample(present, loop, i -> (valueAt(data, i, width) + valueAt(right, i, width)) / 2);
    }

    private int valueAt(long data, long index, int width) {
        int bits = width == 2 ? file.u16(data + 2 * index) : file.u8(data + index) << 8;
        boolean signed = file.u16(SAMPLE_FORMAT) == 1;
        return signed ? (short) bits : bits + Short.MIN_VALUE;
    }
}
