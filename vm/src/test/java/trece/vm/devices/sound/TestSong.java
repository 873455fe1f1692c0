package trece.vm.devices.sound;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/**
 * Writes a song in any of the three formats. A row is cells between bars, each as a tracker shows it:
 * {@code "C-4 1 20 A0F"} is a note, an instrument, the volume column and an effect, with dots for what is absent.
 * Instrument 1 is an endless sine of 32 points to a cycle. Instrument 2, at volume 32, is 1024 points of that sine and
 * 1024 more at half the height, and then ends.
 */
public final class TestSong {
    static final int CYCLE = 32;
    static final int HEIGHT = 100;

    private static final List<String> KEYS =
            List.of("C-", "C#", "D-", "D#", "E-", "F-", "F#", "G-", "G#", "A-", "A#", "B-");
    private static final int CHANNELS = 4;
    private static final int ROWS = 64;
    private static final int NONE = -1;
    private static final int OFF = -2;
    private static final byte[][] SAMPLES = {sine(2 * CYCLE), sine(2048)};
    private static final int[] VOLUMES = {64, 32};

    private final List<List<String>> patterns = new ArrayList<>();
    private int[] orders = {0};
    private int eighthsUp;
    private boolean linear = true;
    private final ByteBuffer xmInstrument = buffer(263);

    private record Cell(int note, int instrument, int volume, char effect, int argument) {}

    public static TestSong of(String... rows) {
        return new TestSong().then(rows);
    }

    /** Adds a pattern. */
    TestSong then(String... rows) {
        patterns.add(List.of(rows));
        return this;
    }

    public TestSong orders(int... orders) {
        this.orders = orders;
        return this;
    }

    TestSong tunedUp(int eighthsOfASemitone) {
        eighthsUp = eighthsOfASemitone;
        return this;
    }

    TestSong amigaPeriods() {
        linear = false;
        return this;
    }

    /** Gives an XM its volume (0) or pan (1) envelope: the sustain and loop points or -1, then ticks and values. */
    TestSong envelope(int which, int sustain, int loopStart, int loopEnd, int... points) {
        for (int i = 0; i < points.length; i++) {
            xmInstrument.putShort(129 + 48 * which + 2 * i, (short) points[i]);
        }
        xmInstrument.put(225 + which, (byte) (points.length / 2));
        xmInstrument.put(227 + 3 * which, bytes(Math.max(0, sustain), Math.max(0, loopStart), Math.max(0, loopEnd)));
        xmInstrument.put(233 + which, (byte) (1 | (sustain < 0 ? 0 : 2) | (loopStart < 0 ? 0 : 4)));
        return this;
    }

    TestSong fadeOut(int rate) {
        xmInstrument.putShort(239, (short) rate);
        return this;
    }

    TestSong autoVibrato(int wave, int sweep, int depth, int speed) {
        xmInstrument.put(235, bytes(wave, sweep, depth, speed));
        return this;
    }

    public byte[] as(Format format) {
        ByteBuffer out = buffer(1 << 15);
        switch (format) {
            case MOD -> writeMod(out);
            case S3M -> writeS3m(out);
            case XM -> writeXm(out);
        }
        byte[] file = new byte[out.position()];
        out.get(0, file);
        return file;
    }

    /** The MOD less its last 16 sample headers and its signature. */
    byte[] asSoundtracker() {
        byte[] mod = as(Format.MOD);
        return buffer(mod.length - 484)
                .put(mod, 0, 470)
                .put(mod, 950, 130)
                .put(mod, 1084, mod.length - 1084)
                .array();
    }

    private void writeMod(ByteBuffer out) {
        out.order(ByteOrder.BIG_ENDIAN);
        for (int i = 0; i < SAMPLES.length; i++) {
            short words = (short) (SAMPLES[i].length / 2);
            out.position(42 + 30 * i).putShort(words).put(bytes(eighthsUp & 15, VOLUMES[i], 0, 0));
            out.putShort(i == 0 ? words : 1);
        }
        out.position(950).put(bytes(orders.length, 127)).put(bytes(orders));
        out.position(1080).put("M.K.".getBytes(US_ASCII));
        for (List<String> pattern : patterns) {
            for (Cell cell : cells(pattern)) {
                int period = cell.note() < 0 ? 0 : (int) Math.round(428 * Math.pow(2, (48 - cell.note()) / 12.0));
                out.putShort((short) period).put(bytes(cell.instrument() << 4 | effectNumber(cell), cell.argument()));
            }
        }
        out.put(SAMPLES[0]).put(SAMPLES[1]);
    }

    private void writeS3m(ByteBuffer out) {
        out.position(28).put(bytes(0x1A, 16, 0, 0, orders.length, 0, SAMPLES.length, 0, patterns.size(), 0, 0, 0));
        out.put(bytes(0x20, 0x13, 2, 0)).put("SCRM".getBytes(US_ASCII)).put(bytes(64, 6, 125, 0xB0, 16));
        out.position(64).putLong(-1).putLong(-1).putLong(-1).putLong(-1);
        out.put(64, bytes(0, 8, 1, 9)).put(96, bytes(orders)).position(256);
        int pointer = 96 + orders.length;
        for (int i = 0; i < SAMPLES.length; i++, pointer += 2) {
            int header = out.position();
            out.putShort(pointer, (short) (header / 16)).put(header, (byte) 1);
            out.position(header + 14).putShort((short) (header / 16 + 5)).putInt(SAMPLES[i].length);
            out.putInt(0).putInt(SAMPLES[i].length).put(bytes(VOLUMES[i], 0, 0, i == 0 ? 1 : 0));
            out.putInt((int) (8363 * Math.pow(2, eighthsUp / 96.0)))
                    .position(header + 76)
                    .put("SCRS".getBytes(US_ASCII));
            for (byte point : SAMPLES[i]) {
                out.put((byte) (point + 128));
            }
        }
        for (List<String> pattern : patterns) {
            int start = (out.position() + 15) & ~15;
            out.putShort(pointer, (short) (start / 16)).position(start + 2);
            writeS3mCells(out, cells(pattern));
            out.putShort(start, (short) (out.position() - start));
            pointer += 2;
        }
    }

    private static void writeS3mCells(ByteBuffer out, List<Cell> cells) {
        for (int i = 0; i < cells.size(); i++) {
            Cell cell = cells.get(i);
            int note = cell.note() < 0 ? cell.note() : cell.note() / 12 * 16 + cell.note() % 12;
            int effect = cell.effect() == '.' ? 0 : cell.effect() - 'A' + 1;
            out.put(bytes((cell.volume() == NONE ? 0xA0 : 0xE0) + i % CHANNELS, note, cell.instrument()));
            out.put(cell.volume() == NONE ? bytes() : bytes(cell.volume())).put(bytes(effect, cell.argument()));
            out.put(i % CHANNELS == CHANNELS - 1 ? bytes(0) : bytes());
        }
    }

    private void writeXm(ByteBuffer out) {
        out.put("%-37s\032%-20s"
                .formatted("Extended Module: ", "FastTracker v2.00")
                .getBytes(US_ASCII));
        out.putShort((short) 0x104).putInt(276).put(bytes(orders.length, 0, 0, 0, CHANNELS, 0, patterns.size(), 0));
        out.put(bytes(SAMPLES.length, 0, linear ? 1 : 0, 0, 6, 0, 125, 0))
                .put(bytes(orders))
                .position(336);
        for (List<String> pattern : patterns) {
            out.putInt(9).put(bytes(0, ROWS, 0)).putShort((short) (ROWS * CHANNELS * 5));
            for (Cell cell : cells(pattern)) {
                int note = cell.note() == OFF ? 97 : cell.note() + 1;
                out.put(bytes(
                        note, cell.instrument(), Math.max(0, cell.volume()), effectNumber(cell), cell.argument()));
            }
        }
        for (int i = 0; i < SAMPLES.length; i++) {
            out.put(xmInstrument
                    .putInt(0, 263)
                    .putShort(27, (short) 1)
                    .putInt(29, 40)
                    .clear());
            out.putInt(SAMPLES[i].length).putInt(0).putInt(SAMPLES[i].length);
            out.put(bytes(VOLUMES[i], eighthsUp * 16, i == 0 ? 1 : 0, 128)).put(new byte[24]);
            for (int point = 0; point < SAMPLES[i].length; point++) {
                out.put((byte) (SAMPLES[i][point] - (point == 0 ? 0 : SAMPLES[i][point - 1])));
            }
        }
    }

    private static int effectNumber(Cell cell) {
        return Math.max(0, Character.digit(cell.effect(), 36));
    }

    private static List<Cell> cells(List<String> rows) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            String[] texts = (row < rows.size() ? rows.get(row) : "").split("\\|", -1);
            for (int channel = 0; channel < CHANNELS; channel++) {
                cells.add(parse(channel < texts.length ? texts[channel].strip() : ""));
            }
        }
        return cells;
    }

    /** A cell may end early, or be an effect alone. */
    private static Cell parse(String given) {
        String blank = "... . .. ...";
        String text = given.length() == 3 && !given.equals("off")
                ? blank.substring(0, 9) + given
                : given + blank.substring(given.length());
        int key = KEYS.indexOf(text.substring(0, 2));
        int note = key >= 0 ? key + 12 * (text.charAt(2) - '0') : text.startsWith("off") ? OFF : NONE;
        return new Cell(
                note,
                hex(text.substring(4, 5), 0),
                hex(text.substring(6, 8), NONE),
                text.charAt(9),
                hex(text.substring(10), 0));
    }

    private static int hex(String digits, int absent) {
        return digits.startsWith(".") ? absent : Integer.parseInt(digits, 16);
    }

    private static byte[] sine(int length) {
        byte[] points = new byte[length];
        for (int i = 0; i < length; i++) {
            points[i] = (byte) Math.round((i < 1024 ? HEIGHT : HEIGHT / 2.0) * Math.sin(2 * Math.PI * i / CYCLE));
        }
        return points;
    }

    private static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
