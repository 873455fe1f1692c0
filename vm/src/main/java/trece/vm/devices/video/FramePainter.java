package trece.vm.devices.video;

import trece.vm.core.MachineContext;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.devices.video.overlay.DrawingLayer;
import trece.vm.devices.video.overlay.TextLayer;
import trece.vm.devices.video.playfield.Playfield;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.SpritePainter;

/** Paints a frame: the background, and then every layer and process from the greatest z to the least. */
final class FramePainter {
    /** The layers other than processes, numbered in the order in which they are painted at equal z. */
    private static final int DRAWINGS = 0;

    private static final int POINTER = 1;
    private static final int TEXTS = 2;
    private static final int FIRST_WINDOW = 3;

    private static final int PARTIAL_RESTORE = 0;
    private static final int COMPLETE_RESTORE = 1;

    private static final int READ_AHEAD = 64;

    private final int[] cells;
    private final Hooks hooks;
    private final ScreenBuffers screen;
    private final DrawingLayer drawings;
    private final MouseCursor pointer;
    private final TextLayer texts;
    private final SpritePainter sprites;
    private final Playfield[] windows = new Playfield[2 * Playfield.COUNT];
    private final StableRadixSorter layers = new StableRadixSorter();
    private final StableRadixSorter processes = new StableRadixSorter();

    /** Keeps the JIT compiler from dropping the reads of {@link #readAhead}. */
    int readAheadSum;

    FramePainter(
            MachineContext context,
            ScreenBuffers screen,
            DrawingLayer drawings,
            MouseCursor pointer,
            TextLayer texts,
            Playfields playfields,
            SpritePainter sprites) {
        cells = context.memory().cells();
        hooks = context.hooks();
        this.screen = screen;
        this.drawings = drawings;
        this.pointer = pointer;
        this.texts = texts;
        this.sprites = sprites;
        for (int i = 0; i < Playfield.COUNT; i++) {
            this.windows[i] = playfields.scroll(Playfield.COUNT - 1 - i);
            this.windows[Playfield.COUNT + i] = playfields.mode7(Playfield.COUNT - 1 - i);
        }
    }

    void paint() {
        int restoreType = cells[Global.RESTORE_TYPE];
        if ((restoreType == PARTIAL_RESTORE || restoreType == COMPLETE_RESTORE) && !hooks.restoreBackground()) {
            screen.buffer().copyFrom(screen.background());
        }
        hooks.beforeSprites();
        listLayers();
        sprites.listScreen(processes);
        int painted = 0;
        for (int place = 0; place < layers.size(); place++) {
            painted = paintProcesses(painted, layers.key(place));
            paintLayer(layers.item(place));
        }
        paintProcesses(painted, Integer.MIN_VALUE);
        hooks.afterPainting();
    }

    private void listLayers() {
        layers.clear();
        layers.add(cells[Global.DRAW_Z], DRAWINGS);
        layers.add(pointer.z(), POINTER);
        layers.add(cells[Global.TEXT_Z], TEXTS);
        for (int i = 0; i < windows.length; i++) {
            if (windows[i].isActive()) {
                layers.add(windows[i].z(), FIRST_WINDOW + i);
            }
        }
        layers.sort();
    }

    /** Paints the processes from a place in the order on that lie behind {@code z}, and returns the next place. */
    private int paintProcesses(int from, int z) {
        int place = from;
        while (place < processes.size() && processes.key(place) > z) {
            if (place % READ_AHEAD == 0) {
                readAhead(place);
            }
            sprites.paintOnScreen(processes.item(place++));
        }
        return place;
    }

    /**
     * In order of z the records lie scattered, and each would stall on its own cache misses. Read in one tight loop, a
     * batch of them is fetched side by side.
     */
    private void readAhead(int from) {
        int sum = 0;
        for (int place = from; place < Math.min(from + READ_AHEAD, processes.size()); place++) {
            int id = processes.item(place);
            sum += cells[id + Local.BOX_X0] + cells[id + Local.X] + cells[id + Local.RESOLUTION];
        }
        readAheadSum += sum;
    }

    private void paintLayer(int layer) {
        switch (layer) {
            case DRAWINGS -> drawings.paint(screen.buffer());
            case POINTER -> pointer.paint(screen.buffer());
            case TEXTS -> texts.paint(screen.buffer());
            default -> windows[layer - FIRST_WINDOW].paint();
        }
    }
}
