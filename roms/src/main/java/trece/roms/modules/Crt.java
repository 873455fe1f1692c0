package trece.roms.modules;

import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;
import trece.div.DivImport;

/** The scan lines of a picture tube. */
@AutoLoad
public final class Crt {
    private static final int OFF = 0;
    private static final int SOFT = 1;
    private static final int BLACK = 2;

    @DivImport
    static byte[] buffer, ghost;
    @DivImport
    static int wide, height;

    private static int intensity = SOFT;

    private Crt() {}

    /** 0 is off, 1 blends the odd rows with colour 0, and 2 makes them colour 0. */
    @ComExport("crt_set_intensity")
    static void setIntensity(int level) {
        intensity = Math.max(OFF, Math.min(level, BLACK));
    }

    @DivExport("post_process_buffer")
    static void darkenOddRows() {
        for (int y = 1; y < height && intensity != OFF; y += 2) {
            for (int at = y * wide; at < (y + 1) * wide; at++) {
                buffer[at] = intensity == BLACK ? 0 : ghost[(buffer[at] & 0xFF) << 8];
            }
        }
    }
}
