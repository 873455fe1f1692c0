package trece.vm.devices.video;

import trece.vm.core.MachineContext;
import trece.vm.core.hook.Hooks;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.devices.video.mode8.Mode8Device;
import trece.vm.devices.video.overlay.DrawingLayer;
import trece.vm.devices.video.overlay.TextLayer;
import trece.vm.devices.video.playfield.Playfield;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.SpritePainter;

/**
 * Paints one frame into the screen buffer, with the painter's algorithm.
 *
 * <ol>
 *   <li>The background is copied to the buffer, unless {@code restore_type} or a module prevents it.
 *   <li>The mode 8 windows are painted, whatever their z.
 *   <li>The layers (drawings, mouse cursor, texts, and each active scroll and mode 7) are sorted by z, and so are the
 *       processes whose {@code ctype} is {@code c_screen}.
 *   <li>The two lists are merged, and painted from the greatest z to the least. At equal z, layers come before
 *       processes, and processes are in slot order.
 * </ol>
 *
 * <p>A scroll or mode 7 paints its own processes as part of its layer. Painting also writes memory, as in DIV: each
 * process's box, the {@code graph} that {@code xgraph} selects, and the positions of the scrolls.
 */
final class FramePainter {
    /** The layers other than processes, numbered in the order in which they are painted at equal z. */
    private static final int DRAWINGS = 0;

    private static final int CURSOR = 1;
    private static final int TEXTS = 2;
    private static final int FIRST_PLAYFIELD = 3;

    private static final int PARTIAL_RESTORE = 0;
    private static final int COMPLETE_RESTORE = 1;

    private static final int PREFETCH_BATCH = 64;

    private final Memory memory;
    private final int[] cells;
    private final Hooks hooks;
    private final ScreenBuffers screen;
    private final Mode8Device mode8;
    private final DrawingLayer drawings;
    private final MouseCursor cursor;
    private final TextLayer texts;
    private final SpritePainter sprites;
    private final Playfield[] playfieldLayers = new Playfield[2 * Playfield.COUNT];
    private final StableRadixSorter layers = new StableRadixSorter();
    private final StableRadixSorter processes = new StableRadixSorter();

    /** Keeps the JIT compiler from dropping the reads of {@link #prefetch}. */
    int prefetchSum;

    FramePainter(
            MachineContext context,
            ScreenBuffers screen,
            Mode8Device mode8,
            DrawingLayer drawings,
            MouseCursor cursor,
            TextLayer texts,
            Playfields playfields,
            SpritePainter sprites) {
        memory = context.memory();
        cells = memory.cells();
        hooks = context.hooks();
        this.screen = screen;
        this.mode8 = mode8;
        this.drawings = drawings;
        this.cursor = cursor;
        this.texts = texts;
        this.sprites = sprites;
        for (int i = 0; i < Playfield.COUNT; i++) {
            this.playfieldLayers[i] = playfields.scroll(Playfield.COUNT - 1 - i);
            this.playfieldLayers[Playfield.COUNT + i] = playfields.mode7(Playfield.COUNT - 1 - i);
        }
    }

    void paint() {
        int restoreType = memory.get(Global.RESTORE_TYPE);
        if ((restoreType == PARTIAL_RESTORE || restoreType == COMPLETE_RESTORE) && !hooks.restoreBackground()) {
            screen.buffer().copyFrom(screen.background());
        }
        hooks.beforeSprites();
        mode8.paint();
        listLayers();
        sprites.listScreen(processes);
        int painted = 0;
        for (int index = 0; index < layers.size(); index++) {
            painted = paintProcesses(painted, layers.key(index));
            paintLayer(layers.item(index));
        }
        paintProcesses(painted, Integer.MIN_VALUE);
        hooks.afterPainting();
    }

    private void listLayers() {
        layers.clear();
        layers.add(memory.get(Global.DRAW_Z), DRAWINGS);
        layers.add(cursor.z(), CURSOR);
        layers.add(memory.get(Global.TEXT_Z), TEXTS);
        for (int i = 0; i < playfieldLayers.length; i++) {
            if (playfieldLayers[i].isActive()) {
                layers.add(playfieldLayers[i].z(), FIRST_PLAYFIELD + i);
            }
        }
        layers.sort();
    }

    /**
     * Paints the sorted processes from index {@code from} while their z is greater than {@code z}. Returns the next
     * index.
     */
    private int paintProcesses(int from, int z) {
        int index = from;
        while (index < processes.size() && processes.key(index) > z) {
            if (index % PREFETCH_BATCH == 0) {
                prefetch(index);
            }
            sprites.paintOnScreen(processes.item(index++));
        }
        sprites.flush();
        return index;
    }

    /**
     * Loads a batch of process records into the CPU cache. In z order the records are scattered, so each would stall on
     * its own cache misses; in one tight loop the misses overlap.
     */
    private void prefetch(int from) {
        int sum = 0;
        for (int index = from; index < Math.min(from + PREFETCH_BATCH, processes.size()); index++) {
            int id = processes.item(index);
            sum += cells[id + Local.BOX_X0] + cells[id + Local.X] + cells[id + Local.RESOLUTION];
        }
        prefetchSum += sum;
    }

    private void paintLayer(int layer) {
        switch (layer) {
            case DRAWINGS -> drawings.paint(screen.buffer());
            case CURSOR -> cursor.paint(screen.buffer());
            case TEXTS -> texts.paint(screen.buffer());
            default -> {
                playfieldLayers[layer - FIRST_PLAYFIELD].paint();
                sprites.flush();
            }
        }
    }
}
