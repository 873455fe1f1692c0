package trece.vm.devices.video.sprite;

import trece.vm.core.memory.Local;

/** The values of a process's {@code ctype}, and the decoding of its {@code cnumber}. */
public final class CoordinateType {
    public static final int SCREEN = 0;
    public static final int SCROLL = 1;
    public static final int MODE7 = 2;
    public static final int MODE8 = 3;

    private CoordinateType() {}

    /** The scrolls or mode 7s that a process's {@code cnumber} selects, as a bit for each number. 0 selects all. */
    public static int playfieldMask(int[] cells, int id) {
        int bits = cells[id + Local.CNUMBER];
        return bits == 0 ? -1 : bits;
    }
}
