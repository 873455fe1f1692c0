package trece.roms.modules;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;
import trece.div.DivImport;

/**
 * Transitions to black. Each kind defines the progress at which a pixel turns black, so any of them can also be run
 * backwards.
 */
@AutoLoad
public final class Wipe {
    private static final int DONE = 100;
    private static final int SLATS = 10;

    /** In the order of the numbers that {@code wipe_start} takes. */
    private enum Kind {
        FROM_TOP,
        FROM_BOTTOM,
        DISSOLVE,
        BLINDS
    }

    @DivImport
    static byte[] buffer;

    @DivImport
    static int wide, height;

    private static @Nullable Kind kind;
    private static int progress;

    private Wipe() {}

    @ComExport("wipe_start")
    static void start(int number) {
        Kind[] kinds = Kind.values();
        kind = kinds[Math.max(0, Math.min(number, kinds.length - 1))];
        progress = 0;
    }

    /** Adds {@code step}, which may be negative, to the progress of 0 to 100, and returns the progress. */
    @ComExport("wipe_advance")
    static int advance(int step) {
        progress = (int) Math.max(0, Math.min((long) progress + step, DONE));
        return progress;
    }

    @ComExport("wipe_stop")
    static void stop() {
        kind = null;
        progress = 0;
    }

    @DivExport("post_process_buffer")
    static void cover() {
        for (int y = 0; y < height && kind != null; y++) {
            if (kind == Kind.DISSOLVE) {
                dissolveRow(y);
            } else if (isCovered(kind, y)) {
                Arrays.fill(buffer, y * wide, (y + 1) * wide, (byte) 0);
            }
        }
    }

    private static boolean isCovered(Kind kind, int y) {
        int place = kind == Kind.FROM_TOP ? y : kind == Kind.FROM_BOTTOM ? height - 1 - y : y * SLATS % height;
        return place * DONE < progress * height;
    }

    private static void dissolveRow(int y) {
        for (int at = y * wide; at < (y + 1) * wide; at++) {
            if (scramble(at) % DONE < progress) {
                buffer[at] = 0;
            }
        }
    }

    /**
     * Noise that is the same in every frame: two rounds of multiplying by an odd number and an xor with the high bits.
     */
    private static int scramble(int number) {
        int bits = number * 0x9E3779B1;
        bits = (bits ^ (bits >>> 15)) * 0x9E3779B1;
        return bits >>> 12;
    }
}
