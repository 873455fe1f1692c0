package trece.roms.modules;

import java.util.Random;
import trece.div.AutoLoad;
import trece.div.DivExport;
import trece.div.DivImport;

/**
 * A screen saver that turns the picture to sand: the brighter a grain, the heavier, so it sinks through darker ones.
 */
@AutoLoad
public final class Ss1 {
    /** Each frame tries one move for this many pixels of the screen. */
    private static final int PIXELS_PER_MOVE = 2;

    @DivImport
    static byte[] buffer, palette;
    @DivImport
    static int wide, height;

    private static final int[] weight = new int[256];
    private static final Random chance = new Random(1);

    private Ss1() {}

    @DivExport("ss_init")
    static void weighColours() {
        for (int colour = 0; colour < weight.length; colour++) {
            weight[colour] = Canvas.brightness(palette, colour);
        }
    }

    @DivExport("ss_frame")
    static void melt() {
        for (int moves = buffer.length / PIXELS_PER_MOVE; moves > 0; moves--) {
            int x = chance.nextInt(wide);
            int grain = chance.nextInt(height - 1) * wide + x;
            int aside = chance.nextBoolean() ? 1 : -1;
            if (!sink(grain, grain + wide) && x + aside >= 0 && x + aside < wide) {
                sink(grain, grain + wide + aside);
            }
        }
    }

    private static boolean sink(int from, int to) {
        byte grain = buffer[from];
        boolean heavier = weight[grain & 0xFF] > weight[buffer[to] & 0xFF];
        if (heavier) {
            buffer[from] = buffer[to];
            buffer[to] = grain;
        }
        return heavier;
    }
}
