package trece.loader.engine;

import org.jspecify.annotations.Nullable;
import trece.div.DivExport;
import trece.div.DivFile;
import trece.loader.runtime.ModuleWatchdog;
import trece.vm.Machine;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.core.text.Cp850;
import trece.vm.devices.video.VideoDevice;

/**
 * The variables and functions that the engine exports, each declared once, here. A field is a variable that modules can
 * assign, a method without parameters is one that they can only read, and any other method is a function.
 */
public final class Engine implements Stateful {
    /** Room for the arguments of nested calls of functions ported from C. */
    private static final int STACK_CELLS = 1024;

    private static final int DEFAULT_SAVER_DELAY_HUNDREDTHS = 3000;

    private static final int MAX_CACHED_LINE_LENGTH = 255;

    /** The approximate fuel for drawing a glyph and for searching the disk. */
    private static final int FUEL_PER_GLYPH = 100, FUEL_PER_OPEN = 100_000;

    @DivExport
    public final int[] stack = new int[STACK_CELLS];

    @DivExport
    public int sp;

    @DivExport("id_offset")
    public int idOffset;

    @DivExport("set_palette")
    public int setPalette;

    @DivExport("ss_time")
    public int saverDelay = DEFAULT_SAVER_DELAY_HUNDREDTHS;

    @DivExport("ss_status")
    public int saverEnabled = 1;

    @DivExport("ss_exit")
    public int saverExit;

    /** How many functions that use the stack are running; none between frames. */
    public int stackCalls;

    private final Machine machine;
    private final ModuleWatchdog watchdog;
    private final VideoDevice video;
    private final ThinkerList thinkers;
    private final int[] cells;

    /** Null until a module reads it: a shared table is built for every palette, and saved in every state. */
    private byte @Nullable [] ghost;

    /** An array for each length of line, so that a module can write in every frame without allocating. */
    private final byte[][] lines = new byte[MAX_CACHED_LINE_LENGTH + 1][];

    // Cached, so that reading one of these imports in a module's inner loop is a single field access.
    private int wide;
    private int height;
    private byte[] buffer;
    private byte[] background;
    private byte[] shown;

    public Engine(Machine machine, ModuleWatchdog watchdog) {
        this.watchdog = watchdog;
        this.machine = machine;
        video = machine.video();
        thinkers = machine.context().thinkers();
        cells = machine.context().memory().cells();
        idOffset = thinkers.firstId();
        refreshVideoMode();
    }

    /** Refreshes the cached size and arrays of the screen after a change of video mode. */
    public void refreshVideoMode() {
        wide = video.width();
        height = video.height();
        buffer = video.screen();
        background = video.background();
        shown = video.shown();
    }

    @DivExport
    int[] mem() {
        return cells;
    }

    @DivExport
    int wide() {
        return wide;
    }

    @DivExport
    int height() {
        return height;
    }

    @DivExport
    byte[] buffer() {
        return buffer;
    }

    @DivExport
    byte[] background() {
        return background;
    }

    @DivExport("video")
    byte[] shown() {
        return shown;
    }

    @DivExport
    byte[] ghost() {
        if (ghost == null) {
            ghost = video.blendTable();
        }
        return ghost;
    }

    boolean isGhostShared() {
        return video.isBlendTableShared();
    }

    @DivExport
    byte[] palette() {
        return video.basePalette();
    }

    @DivExport("active_palette")
    byte[] activePalette() {
        return video.activePalette();
    }

    @DivExport
    int[] region() {
        return video.regions();
    }

    @DivExport
    byte[] key() {
        return machine.controls().keys();
    }

    @DivExport("process_size")
    int processSize() {
        return thinkers.stride();
    }

    @DivExport("id_init_offset")
    int rootId() {
        return thinkers.rootId();
    }

    @DivExport("id_start_offset")
    int firstId() {
        return thinkers.firstId();
    }

    @DivExport("id_end_offset")
    int lastId() {
        return thinkers.endId() - thinkers.stride();
    }

    @DivExport("div_text_out")
    void textOut(String text, int x, int y) {
        watchdog.charge(FUEL_PER_GLYPH * Math.min(text.length() + 1, Short.MAX_VALUE));
        video.textOut(encode(text), x, y);
    }

    private byte[] encode(String text) {
        int length = text.length();
        if (length > MAX_CACHED_LINE_LENGTH) {
            return Cp850.encode(text);
        }
        if (lines[length] == null) {
            lines[length] = new byte[length];
        }
        for (int i = 0; i < length; i++) {
            if (text.charAt(i) > Byte.MAX_VALUE) {
                return Cp850.encode(text);
            }
            lines[length][i] = (byte) text.charAt(i);
        }
        return lines[length];
    }

    @DivExport("div_fopen")
    @Nullable
    DivFile open(String name, String mode) {
        watchdog.charge(FUEL_PER_OPEN);
        return OpenDivFile.open(machine.context().disk(), name, mode);
    }

    @DivExport("div_fclose")
    void close(DivFile file) {
        ((OpenDivFile) file).close();
    }

    /**
     * If {@code set_palette} is positive, decrements it and shows the edited palette. Called at the end of each frame.
     */
    public void showEditedPalette() {
        if (setPalette > 0) {
            setPalette--;
            video.paletteEdited();
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInts(new int[] {sp, idOffset, setPalette, saverDelay, saverEnabled, saverExit});
        out.putInts(stack);
    }

    @Override
    public void load(StateReader in) {
        int[] variables = new int[6];
        in.getInts(variables);
        sp = variables[0];
        idOffset = variables[1];
        setPalette = variables[2];
        saverDelay = variables[3];
        saverEnabled = variables[4];
        saverExit = variables[5];
        in.getInts(stack);
        refreshVideoMode();
    }
}
