package trece.roms.modules;

import java.util.Arrays;
import trece.div.AutoLoad;
import trece.div.DivExport;
import trece.div.DivImport;

/** The smallest module: a green line across row 10. */
@AutoLoad
public final class MinDll {
    private static final int ROW = 10;

    @DivImport
    static byte[] buffer;

    @DivImport
    static int wide;

    private MinDll() {}

    @DivImport("find_color")
    static native int findColor(int red, int green, int blue);

    @DivExport("post_process_buffer")
    static void drawLine() {
        Arrays.fill(buffer, ROW * wide, (ROW + 1) * wide, (byte) findColor(0, 63, 0));
    }
}
