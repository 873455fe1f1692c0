package trece.roms.modules;

import java.util.Random;
import trece.div.AutoLoad;
import trece.div.DivExport;
import trece.div.DivImport;

/** The smallest screen saver: pixels go black at random. */
@AutoLoad
public final class Demo0 {
    /** Each frame blackens one pixel for this many pixels of the screen. */
    private static final int RARITY = 64;

    @DivImport
    static byte[] buffer;

    /** Its own generator, since drawing from {@code div_rand} would change what the game gets next. */
    private static final Random chance = new Random(0);

    private Demo0() {}

    @DivExport("ss_frame")
    static void eatPixels() {
        for (int i = 0; i < buffer.length / RARITY; i++) {
            buffer[chance.nextInt(buffer.length)] = 0;
        }
    }
}
