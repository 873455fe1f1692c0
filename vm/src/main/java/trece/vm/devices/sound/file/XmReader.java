package trece.vm.devices.sound.file;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.Instrument;
import trece.vm.devices.sound.song.OrderList;
import trece.vm.devices.sound.song.Pattern;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.Song;
import trece.vm.devices.sound.song.TrackerDialect;

/** Reads a FastTracker 2 song. */
final class XmReader {
    private static final int VERSION = 58;
    private static final int HEADER_SIZE = 60;
    private static final int ORDER_COUNT = 64;
    private static final int RESTART = 66;
    private static final int CHANNEL_COUNT = 68;
    private static final int PATTERN_COUNT = 70;
    private static final int INSTRUMENT_COUNT = 72;
    private static final int FLAGS = 74;
    private static final int SPEED = 76;
    private static final int TEMPO = 78;
    private static final int ORDERS = 80;

    /** Only FastTracker's first betas wrote earlier ones, which are laid out differently. */
    private static final int USUAL_VERSION = 0x0104;

    private static final int MAX_COUNT = 256;
    private static final int KEY_OFF = 97;
    private static final int PACKED = 0x80;
    private static final int ALL_FIELDS = 0x1F;
    private static final float GAIN = 0.375f;

    /** Twice the cells of 256 patterns of 64 rows by 32 channels. */
    private static final int MAX_CELLS = 1 << 20;

    private final ByteReader file;
    private final Consumer<String> warnings;
    private final int channels;
    private long position;
    private int cells;

    XmReader(ByteReader file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
        channels = file.u16(CHANNEL_COUNT);
        position = HEADER_SIZE + file.u32(HEADER_SIZE);
    }

    static boolean recognises(ByteReader file) {
        return file.has(0, "Extended Module:") || file.has(0, "Extended module:");
    }

    Song read() throws BadSoundException {
        checkHeader();
        OrderList orders = readOrders();
        XmInstruments reader = new XmInstruments(file, position, warnings);
        List<Instrument> instruments = reader.read(file.u16(INSTRUMENT_COUNT));
        boolean linear = (file.u16(FLAGS) & 1) != 0;
        TrackerDialect dialect = new TrackerDialect(
                TrackerDialect.Format.XM, linear ? Set.of(TrackerDialect.Option.LINEAR_PITCH) : Set.of());
        Song.InitialSettings initial =
                new Song.InitialSettings(file.u16(SPEED), file.u16(TEMPO), Song.FULL_VOLUME, GAIN);
        return new Song(
                dialect, initial, orders, Collections.nCopies(channels, Song.CENTRE), instruments, reader.patches());
    }

    private void checkHeader() throws BadSoundException {
        BadSoundException.requireLength(file, Math.max(position, ORDERS), "its header");
        if (file.u16(VERSION) < USUAL_VERSION) {
            throw new BadSoundException("it is older than XM 1.04; save it again in a tracker");
        }
        SongFile.checkCount(channels, Song.MAX_CHANNELS, "channels");
        SongFile.checkCount(file.u16(ORDER_COUNT), OrderList.MAX_LENGTH, "positions in its order list");
        SongFile.checkCount(file.u16(PATTERN_COUNT), MAX_COUNT, "patterns");
        SongFile.checkCount(file.u16(INSTRUMENT_COUNT), MAX_COUNT, "instruments");
    }

    /** A pattern that the order list names but the file lacks is empty. */
    private OrderList readOrders() throws BadSoundException {
        List<Pattern> patterns = new ArrayList<>();
        while (patterns.size() < file.u16(PATTERN_COUNT)) {
            patterns.add(readPattern());
        }
        Pattern empty = new Pattern(Pattern.DEFAULT_ROWS, channels);
        List<Pattern> orders = new ArrayList<>();
        for (int i = 0; i < file.u16(ORDER_COUNT); i++) {
            int number = file.u8(ORDERS + i);
            orders.add(number < patterns.size() ? patterns.get(number) : empty);
        }
        return new OrderList(orders, file.u16(RESTART));
    }

    private Pattern readPattern() throws BadSoundException {
        int rows = file.u16(position + 5) == 0 ? Pattern.DEFAULT_ROWS : file.u16(position + 5);
        long data = position + file.u32(position);
        long end = data + file.u16(position + 7);
        BadSoundException.requireLength(file, Math.max(end, position + 9), "its patterns");
        SongFile.checkCount(rows, Pattern.MAX_ROWS, "rows in a pattern");
        cells += rows * channels;
        SongFile.checkCount(cells, MAX_CELLS, "cells in its patterns");
        Pattern pattern = new Pattern(rows, channels);
        ByteReader in = file.range(data, end);
        for (int i = 0; i < rows * channels; i++) {
            pattern.set(i / channels, i % channels, readCell(in));
        }
        position = end;
        return pattern;
    }

    /** A cell is five bytes, or else a byte that says which of the five follow. */
    private static PatternCell readCell(ByteReader in) {
        int first = in.u8();
        int fields = first >= PACKED ? first : ALL_FIELDS;
        int note = first >= PACKED ? field(in, fields, 0) : first;
        int instrument = field(in, fields, 1);
        EffectCommand volume = ModEffects.ofXmVolumeColumn(field(in, fields, 2));
        EffectCommand effect = ModEffects.ofXm(field(in, fields, 3), field(in, fields, 4));
        return new PatternCell(noteOf(note), instrument, volume, effect);
    }

    private static int field(ByteReader in, int fields, int index) {
        return (fields >> index & 1) != 0 ? in.u8() : 0;
    }

    private static int noteOf(int code) {
        if (code == KEY_OFF) {
            return PatternCell.KEY_OFF;
        }
        return code > 0 && code < KEY_OFF ? code - 1 : PatternCell.NO_NOTE;
    }
}
