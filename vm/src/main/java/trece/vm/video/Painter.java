package trece.vm.video;

import trece.vm.bus.Bus;
import trece.vm.hook.Hooks;
import trece.vm.memory.Global;
import trece.vm.memory.Local;
import trece.vm.process.Ranking;
import trece.vm.video.overlay.Drawings;
import trece.vm.video.overlay.Texts;
import trece.vm.video.screen.Screen;
import trece.vm.video.sprite.SpritePainter;
import trece.vm.video.window.Window;
import trece.vm.video.window.Windows;

/** Paints a frame: the background, and then every layer and process from the greatest z to the least. */
final class Painter {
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
    private final Screen screen;
    private final Drawings drawings;
    private final Pointer pointer;
    private final Texts texts;
    private final SpritePainter sprites;
    private final Window[] windows = new Window[2 * Window.COUNT];
    private final Ranking layers = new Ranking();
    private final Ranking processes = new Ranking();

    /** Keeps the JIT compiler from dropping the reads of {@link #readAhead}. */
    int readAheadSum;

    Painter(
            Bus bus,
            Screen screen,
            Drawings drawings,
            Pointer pointer,
            Texts texts,
            Windows windows,
            SpritePainter sprites) {
        cells = bus.memory().cells();
        hooks = bus.hooks();
        this.screen = screen;
        this.drawings = drawings;
        this.pointer = pointer;
        this.texts = texts;
        this.sprites = sprites;
        for (int i = 0; i < Window.COUNT; i++) {
            this.windows[i] = windows.scroll(Window.COUNT - 1 - i);
            this.windows[Window.COUNT + i] = windows.mode7(Window.COUNT - 1 - i);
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
