package trece.roms.modules;

import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;
import trece.div.DivImport;

/** A panel in the top left corner with the frame rate, the resolution and the memory that the cartridge reports. */
@AutoLoad
public final class Hud {
    private static final int MARGIN = 2, PADDING = 3, LINE = 9, GLYPH = 6, BAR = 3;
    @DivImport
    static int wide, height, fps;

    @DivImport("id_end_offset")
    static int lastRecord;

    @DivImport("process_size")
    static int recordCells;

    private static boolean shown = true;
    private static int lowest;
    private static int highest;
    private static int totalKilobytes;

    /** Below 0 until the cartridge gives a figure; till then, what its variables and processes take is shown. */
    private static int freeKilobytes = -1;

    private static final transient Line RATE = new Line(), RESOLUTION = new Line(), MEMORY = new Line();

    /**
     * A string that is formatted again only when its format or its numbers change, so that a steady frame allocates
     * nothing.
     */
    private static final class Line {
        private String format = "";
        private int first, second, third;
        private String text = "";

        String of(String newFormat, int a, int b, int c) {
            if (!newFormat.equals(format) || a != first || b != second || c != third) {
                format = newFormat;
                first = a;
                second = b;
                third = c;
                text = format.formatted(a, b, c);
            }
            return text;
        }
    }

    private Hud() {}

    @DivImport("div_text_out")
    static native void textOut(String text, int x, int y);

    // Compiled games call these by position, so they are in the order of the original DLL.

    @ComExport("hud_set_mem_free")
    static void setFreeMemory(int kilobytes) {
        freeKilobytes = kilobytes;
    }

    @ComExport("hud_set_mem_total")
    static void setTotalMemory(int kilobytes) {
        totalKilobytes = kilobytes;
    }

    /** Gives 1 if the panel is now shown. */
    @ComExport("hud_toggle")
    static int toggle() {
        shown = !shown;
        return shown ? 1 : 0;
    }

    @ComExport("hud_show")
    static void show() {
        shown = true;
    }

    @ComExport("hud_hide")
    static void hide() {
        shown = false;
    }

    @ComExport("hud_reset_fps")
    static void resetFps() {
        lowest = 0;
        highest = 0;
    }

    @DivExport("post_process_buffer")
    static void measure() {
        lowest = lowest == 0 ? fps : Math.min(lowest, fps);
        highest = Math.max(highest, fps);
        if (shown) {
            draw();
        }
    }

    private static void draw() {
        int used = (lastRecord + recordCells) * Integer.BYTES / 1024;
        int free = freeKilobytes < 0 ? totalKilobytes - used : freeKilobytes;
        String rate = RATE.of("FPS %d (%d-%d)", fps, lowest, highest);
        String memory = free < 0
                ? MEMORY.of("MEM %dK used", used, 0, 0)
                : MEMORY.of(totalKilobytes > 0 ? "MEM %d/%dK free" : "MEM %dK free", free, totalKilobytes, 0);
        int columns = Math.max(rate.length(), memory.length()) * GLYPH;
        int left = MARGIN + PADDING;
        int top = MARGIN + PADDING;
        Canvas.panel(MARGIN, MARGIN, columns + 2 * PADDING, 3 * LINE + 2 * PADDING + (totalKilobytes > 0 ? BAR : -1));
        textOut(rate, left, top);
        textOut(RESOLUTION.of("RES %dx%d", wide, height, 0), left, top + LINE);
        textOut(memory, left, top + 2 * LINE);
        if (totalKilobytes > 0) {
            int freeColumns = (int) ((long) columns * Math.min(free, totalKilobytes) / totalKilobytes);
            Canvas.fill(left, top + 3 * LINE, columns, BAR, Canvas.colour(20, 20, 20));
            Canvas.fill(left, top + 3 * LINE, freeColumns, BAR, Canvas.colour(10, 55, 15));
        }
    }
}
