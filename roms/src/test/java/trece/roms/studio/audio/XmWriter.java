package trece.roms.studio.audio;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import trece.roms.studio.script.Line;

/** Writes a FastTracker 2 module, version 1.04. */
final class XmWriter {
    private static final int LARGEST_FILE = 1 << 20;
    private static final int HEADER_BYTES = 276;
    private static final int PATTERN_HEADER_BYTES = 9;
    private static final int INSTRUMENT_BYTES = 263;
    private static final int SAMPLE_HEADER_BYTES = 40;
    private static final int ENVELOPE_POINTS = 12;
    private static final int LINEAR_PITCH = 1;

    /** At six ticks a row, with four rows a beat, the format's tempo is in beats a minute. */
    private static final int TICKS_PER_ROW = 6;

    private static final int EMPTY_CELL = 0x80;
    private static final int ONLY_A_NOTE = 0x81;
    private static final int KEY_OFF_NOTE = 97;
    private static final int SET_VOLUME = 0x10;
    private static final int SET_PAN = 8;
    private static final int ENVELOPE_WITH_SUSTAIN = 3;
    private static final int FULL_VOLUME = 64;

    /** A note on one channel: its pitch, its voice from 0, its volume in 0..64 and its pan in -128..127. */
    record Cell(int pitch, int voice, int volume, int pan) {
        static final Cell KEY_OFF = new Cell(Part.REST, 0, 0, 0);
    }

    private final ByteBuffer out = ByteBuffer.allocate(LARGEST_FILE).order(ByteOrder.LITTLE_ENDIAN);

    private XmWriter() {}

    static byte[] write(Line head, List<Integer> order, List<Cell[][]> patterns, List<VoiceDefinition> voices) {
        XmWriter xm = new XmWriter();
        xm.text("Extended Module: " + head.word(0), 37);
        xm.text("\u001aTrece", 21);
        xm.words(0x0104, HEADER_BYTES, 0, order.size(), head.whole("again", 0), patterns.get(0)[0].length);
        xm.words(patterns.size(), voices.size(), LINEAR_PITCH, TICKS_PER_ROW, head.whole("tempo", 125));
        order.forEach(xm::bytes);
        xm.skip(256 - order.size());
        patterns.forEach(xm::pattern);
        voices.forEach(xm::instrument);
        return Arrays.copyOf(xm.out.array(), xm.out.position());
    }

    private void pattern(Cell[][] rows) {
        out.putInt(PATTERN_HEADER_BYTES).put((byte) 0);
        words(rows.length, 0);
        int start = out.position();
        for (Cell[] row : rows) {
            for (Cell cell : row) {
                if (cell == null) {
                    bytes(EMPTY_CELL);
                } else if (cell.equals(Cell.KEY_OFF)) {
                    bytes(ONLY_A_NOTE, KEY_OFF_NOTE);
                } else {
                    bytes(cell.pitch + 1, cell.voice + 1, SET_VOLUME + cell.volume, SET_PAN, 128 + cell.pan);
                }
            }
        }
        out.putShort(start - 2, (short) (out.position() - start));
    }

    private void instrument(VoiceDefinition voice) {
        int start = out.position();
        out.putInt(INSTRUMENT_BYTES);
        text(voice.name(), 23);
        words(1, SAMPLE_HEADER_BYTES, 0);
        skip(96); // Every note plays sample 0.
        if (!voice.isDrum()) {
            envelope(voice.settings());
        }
        out.position(start + INSTRUMENT_BYTES);
        sample(voice);
    }

    /** Attack, decay and release are in ticks, and sustain is a volume. */
    private void envelope(Line settings) {
        double[] adsr = settings.numbers("adsr", 0, 8, 40, 4);
        int peak = Math.max(1, (int) adsr[0]);
        int held = peak + (int) adsr[1];
        words(0, adsr[0] == 0 ? FULL_VOLUME : 0, peak, FULL_VOLUME, held, (int) adsr[2], held + (int) adsr[3], 0);
        skip(4 * (2 * ENVELOPE_POINTS - 4));
        bytes(4, 0, 2, 0, 0, 0, 0, 0, ENVELOPE_WITH_SUSTAIN, 0);
        // A sine vibrato that takes 24 ticks to reach its depth.
        bytes(0, 24, settings.whole("vibrato", 0), 28);
    }

    private void sample(VoiceDefinition voice) {
        int length = voice.samples().size();
        out.putInt(length).putInt(voice.isDrum() ? 0 : length - voice.loop()).putInt(voice.loop());
        bytes(FULL_VOLUME, 0, voice.isDrum() ? 0 : 1, 128, voice.transpose(), 0);
        text(voice.name(), 22);
        int previous = 0;
        for (double sample : voice.samples()) {
            int value = (int) Math.round(sample * Byte.MAX_VALUE);
            bytes(value - previous);
            previous = value;
        }
    }

    private void text(String text, int length) {
        out.put(Arrays.copyOf(text.getBytes(US_ASCII), length));
    }

    private void bytes(int... values) {
        for (int value : values) {
            out.put((byte) value);
        }
    }

    private void words(int... values) {
        for (int value : values) {
            out.putShort((short) value);
        }
    }

    private void skip(int count) {
        out.position(out.position() + count);
    }
}
