package trece.roms.modules;

import trece.div.AutoLoad;
import trece.div.DivExport;
import trece.div.DivImport;

/** Floods the bottom of the screen with water that mirrors the picture above it. */
@AutoLoad
public final class Agua {
    private static final int DEPTH_ROWS = 20;

    @DivImport
    static byte[] buffer;

    @DivImport
    static int wide, height;

    private static int frame;

    private Agua() {}

    @DivExport("post_process_buffer")
    static void reflect() {
        frame++;
        int shore = Math.max(height - DEPTH_ROWS, height / 2);
        for (int depth = 0; shore + depth < height; depth++) {
            // Nearer waves are longer and higher, which is what makes the surface lie flat.
            int phase = (int) (344 * Math.sqrt(depth + 1)) - frame * 14;
            int shift = (int) Math.round(Degrees.sin(phase) * (1 + depth * 0.2));
            int mirrored = shore - 1 - depth - (int) Math.round((1 + Degrees.cos(phase)) * depth * 0.1);
            copyRow(Math.max(mirrored, 0) * wide, (shore + depth) * wide, shift);
        }
    }

    private static void copyRow(int from, int to, int shift) {
        for (int x = 0; x < wide; x++) {
            buffer[to + x] = buffer[from + Math.max(0, Math.min(x + shift, wide - 1))];
        }
    }
}
