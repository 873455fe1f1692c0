package trece.roms.modules;

import java.util.Arrays;
import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;
import trece.div.DivImport;

/** Fills the screen with the sum of four travelling waves, shown through a rainbow in colours 128 to 199. */
@AutoLoad
public final class Plasma {
    private static final int FIRST_COLOUR = 128;
    private static final int COLOURS = 72;
    private static final int MAX_SPEED = 16;

    /** The steps in one period of {@link #SINE}; a power of two, so that a mask wraps an angle. */
    private static final int PERIOD = 1024;

    private static final int AMPLITUDE = 256;

    /** Transient, since a table that never changes need not be in every save state. */
    private static final transient int[] SINE = new int[PERIOD];

    @DivImport
    static byte[] buffer, palette;
    @DivImport
    static int wide, height;

    private static int speed = 2;
    private static int time;

    private Plasma() {}

    static void divmain() {
        Arrays.setAll(SINE, angle -> (int) Math.round(AMPLITUDE * Math.sin(2 * Math.PI * angle / PERIOD)));
    }

    @ComExport("plasma_set_speed")
    static void setSpeed(int value) {
        speed = Math.max(1, Math.min(value, MAX_SPEED));
    }

    /** Three sines a third of a period apart give a colour wheel that wraps smoothly. */
    @DivExport("process_palette")
    static void addRainbow() {
        for (int i = 0; i < COLOURS; i++) {
            for (int channel = 0; channel < 3; channel++) {
                int wave = sine(i * PERIOD / COLOURS + channel * PERIOD / 3);
                palette[(FIRST_COLOUR + i) * 3 + channel] = (byte) ((AMPLITUDE + wave) * 63 / (2 * AMPLITUDE));
            }
        }
    }

    @DivExport("post_process_buffer")
    static void draw() {
        time = (time + speed) % (PERIOD * COLOURS);
        // Positions are in 256ths of a pixel of the 320 mode, so that every mode shows the same picture.
        int step = 320 * 256 / wide;
        for (int y = 0; y < height; y++) {
            int v = y * step;
            int ofRow = sine((v >> 6) + 3 * time) + 4 * AMPLITUDE + time * 2;
            int bend = sine(((v * 3) >> 8) - 2 * time);
            for (int x = 0, u = 0; x < wide; x++, u += step) {
                int sum = ofRow
                        + sine(((u * 3) >> 8) + bend + time)
                        + sine(((u + v) >> 7) - 4 * time)
                        + sine(((v * 5) >> 8) + sine((u >> 7) + 2 * time));
                buffer[y * wide + x] = (byte) (FIRST_COLOUR + (sum & (PERIOD - 1)) * COLOURS / PERIOD);
            }
        }
    }

    private static int sine(int angle) {
        return SINE[angle & (PERIOD - 1)];
    }
}
