package trece.vm.devices.video.playfield;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.StableRadixSorter;
import trece.vm.core.process.ThinkerList;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.screen.ArgumentChecks;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;
import trece.vm.devices.video.sprite.SpritePainter;

/** The ten scrolls and the ten mode 7s, and the built-ins that start and stop them. */
public final class Playfields implements Stateful {
    private final MachineContext context;
    private final ArgumentChecks checks;
    private final Regions regions;
    private final GraphicStore store;
    private final ScrollPlayfield[] scrolls = new ScrollPlayfield[Playfield.COUNT];
    private final Mode7Playfield[] mode7s = new Mode7Playfield[Playfield.COUNT];
    private final Rect area = new Rect();

    public Playfields(
            MachineContext context,
            ScreenBuffers screen,
            Regions regions,
            GraphicStore store,
            SpriteAttributes attributes,
            SpritePainter sprites) {
        this.context = context;
        this.regions = regions;
        this.store = store;
        checks = new ArgumentChecks(context.faults());
        RenderContext render = new RenderContext(
                context,
                screen,
                store,
                attributes,
                sprites,
                new StableRadixSorter(),
                new StableRadixSorter(),
                new Rect());
        for (int number = 0; number < Playfield.COUNT; number++) {
            scrolls[number] = new ScrollPlayfield(render, regions, number);
            mode7s[number] = new Mode7Playfield(render, number);
        }
    }

    public ScrollPlayfield scroll(int number) {
        return scrolls[number];
    }

    public Mode7Playfield mode7(int number) {
        return mode7s[number];
    }

    /** A bit for each active scroll. */
    public int activeScrolls() {
        return activeBits(scrolls);
    }

    /** Stops those that are active, as {@code set_mode} does. */
    public void stopAll() {
        for (int number = 0; number < Playfield.COUNT; number++) {
            stopIfActive(scrolls[number]);
            stopIfActive(mode7s[number]);
        }
    }

    @Builtin(
            name = "start_scroll",
            doc = "Starts scroll 0 to 9 in a region, with a front graphic and an optional back one (0 for"
                    + " none). The flags make them wrap: 1 front horizontally, 2 front vertically, 4 back"
                    + " horizontally, 8 back vertically.")
    public int startScroll(int number, int file, int front, int back, int region, int flags) {
        if (!checkScroll(number)) {
            return 0;
        }
        int result = stopIfActive(scrolls[number]) ? number : 0;
        Graphic main = mainGraphic(region, file, front, back, DivError.SCROLL_WITHOUT_GRAPHIC);
        if (main != null) {
            scrolls[number].start(area, main, secondGraphic(file, front, back), flags);
        }
        return result;
    }

    @Builtin(
            name = "stop_scroll",
            doc = "Stops a scroll, and removes the scroll processes that are then in no active scroll.")
    public int stopScroll(int number) {
        if (checkScroll(number)) {
            stop(scrolls[number]);
        }
        return number;
    }

    @Builtin(name = "move_scroll", doc = "Updates a scroll's position now, ahead of painting.")
    public int moveScroll(int number) {
        if (checkScroll(number)) {
            chargeFor(scrolls[number].area);
            scrolls[number].update();
        }
        return number;
    }

    @Builtin(
            name = "refresh_scroll",
            doc = "Redraws a scroll from its graphics, to show changes to the parts of them that are in view.")
    public int refreshScroll(int number) {
        if (number >= 0 && number < Playfield.COUNT) {
            chargeFor(scrolls[number].area);
            scrolls[number].refresh();
        }
        return number;
    }

    @Builtin(
            name = "start_mode7",
            doc = "Starts mode 7 number 0 to 9 in a region. The outside graphic, if its sides are powers of"
                    + " two, is tiled around the map. Nothing is painted until m7.camera is set.")
    public int startMode7(int number, int file, int map, int outside, int region, int horizon) {
        if (!checkMode7(number)) {
            return 0;
        }
        mode7s[number].setHorizon(horizon);
        int result = stopIfActive(mode7s[number]) ? number : 0;
        Graphic main = mainGraphic(region, file, map, outside, DivError.MODE7_WITHOUT_GRAPHIC);
        if (main != null) {
            mode7s[number].start(area, main, secondGraphic(file, map, outside));
        }
        return result;
    }

    @Builtin(
            name = "stop_mode7",
            doc = "Stops a mode 7, and removes the mode 7 processes that are then in no active one.")
    public int stopMode7(int number) {
        if (checkMode7(number)) {
            stop(mode7s[number]);
        }
        return number;
    }

    private boolean checkScroll(int number) {
        return checks.within(number, 0, Playfield.COUNT - 1, DivError.BAD_SCROLL);
    }

    private boolean checkMode7(int number) {
        return checks.within(number, 0, Playfield.COUNT - 1, DivError.BAD_MODE7);
    }

    /**
     * Validates the arguments of a start, and stores the region in {@code area}. Returns the first graphic that exists.
     */
    private @Nullable Graphic mainGraphic(int region, int file, int first, int second, DivError ifNeither) {
        if (!regions.check(region)
                || !checks.that(!regions.get(region, area).isEmpty(), DivError.EMPTY_REGION, region)
                || !store.checkCodes(file, first, second, 0)) {
            return null;
        }
        chargeFor(area);
        Graphic main = store.find(file, store.find(file, first) == null ? second : first);
        if (main == null) {
            context.faults().raise(ifNeither, "file " + file + " has neither " + first + " nor " + second);
        }
        return main;
    }

    private @Nullable Graphic secondGraphic(int file, int first, int second) {
        return store.find(file, first) == null ? null : store.find(file, second);
    }

    private void chargeFor(Rect viewport) {
        context.watchdog().charge(viewport.width() * viewport.height() / Long.BYTES);
    }

    private boolean stopIfActive(Playfield playfield) {
        boolean active = playfield.isActive();
        if (active) {
            stop(playfield);
        }
        return active;
    }

    /** Stops a playfield, and removes every scroll or mode 7 process that is then in no active playfield. */
    private void stop(Playfield playfield) {
        playfield.stop();
        int[] cells = context.memory().cells();
        ThinkerList thinkers = context.thinkers();
        int activeScrolls = activeBits(scrolls);
        int activeMode7s = activeBits(mode7s);
        context.watchdog().charge((thinkers.endId() - thinkers.firstId()) / thinkers.stride());
        for (int id = thinkers.firstId(); id < thinkers.endId(); id += thinkers.stride()) {
            int type = cells[id + Local.CTYPE];
            int active = type == CoordinateType.SCROLL ? activeScrolls : activeMode7s;
            if ((type == CoordinateType.SCROLL || type == CoordinateType.MODE7)
                    && cells[id + Local.STATUS] != ProcessStatus.FREE
                    && (CoordinateType.playfieldMask(cells, id) & active) == 0) {
                thinkers.remove(id);
            }
        }
    }

    private static int activeBits(Playfield[] playfields) {
        int bits = 0;
        for (Playfield playfield : playfields) {
            bits |= playfield.isActive() ? 1 << playfield.number : 0;
        }
        return bits;
    }

    @Override
    public void save(StateWriter out) {
        for (int number = 0; number < Playfield.COUNT; number++) {
            scrolls[number].save(out);
            mode7s[number].save(out);
        }
    }

    @Override
    public void load(StateReader in) {
        for (int number = 0; number < Playfield.COUNT; number++) {
            scrolls[number].load(in);
            mode7s[number].load(in);
        }
    }
}
