package trece.vm.devices.video.mode8;

import static java.util.Objects.requireNonNull;
import static trece.vga.mode8.FixedPoint.whole;
import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.mode8.Billboard;
import trece.vga.mode8.Lighting;
import trece.vga.mode8.StepAngles;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.fault.DivError;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.ProgramFormat;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.asset.AssetLoader;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.palette.BasePalette;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.CoordinateType;
import trece.vm.devices.video.sprite.SpriteAttributes;

/**
 * DIV 2's 3D engine. There is one world of sectors, and ten windows show it, each with a process as its camera. A process whose
 * {@code ctype} is {@code c_m8} has a {@link Body} in the world, which walls stop.
 *
 * <p>In each frame, before any other layer is painted, every such process's variables are copied to its body, the bodies
 * are pushed out of walls, the windows are painted, and the bodies are copied back. {@code advance} does the same for one
 * process, with a move in the middle. Most errors wait until the frame has been shown: see {@link LateError}.
 */
public final class Mode8Device implements Stateful {
    private static final int FUEL_PER_RECORD = 500;

    @BuiltinGroup
    final LightingBuiltins lighting;

    @BuiltinGroup
    final WorldEditBuiltins edits;

    private final MachineContext context;
    private final AssetLoader loader;
    private final LateError lateError;
    private final WorldStore worlds;
    private final BodyTable bodies;
    private final Mode8Windows windows;
    private final BodyController controller;

    public Mode8Device(
            MachineContext context,
            AssetLoader loader,
            ScreenBuffers screen,
            Regions regions,
            BasePalette palette,
            GraphicStore store,
            SpriteAttributes attributes) {
        this.context = context;
        this.loader = loader;
        lateError = new LateError(context.faults());
        Mode8ImageCache images = new Mode8ImageCache(store, lateError);
        Lighting light = new Lighting();
        worlds = new WorldStore(images);
        bodies = new BodyTable(context.thinkers(), worlds);
        windows = new Mode8Windows(context, screen, regions, palette.blend(), light, bodies);
        controller = new BodyController(
                context, worlds, bodies, new BodySprites(context, attributes, images, windows), lateError);
        lighting = new LightingBuiltins(context.watchdog(), palette, worlds, light);
        edits = new WorldEditBuiltins(context.memory(), worlds);
    }

    @Builtin(
            name = "load_wld",
            origin = DIV2,
            doc = "Loads a world whose textures are in an FPG. It replaces the last one, removes its bodies and stops"
                    + " every window.")
    public int loadWld(@Argument(Argument.Role.ASSET_NAME) int name, int file) {
        String path = context.memory().name(name);
        bodies.removeAll();
        worlds.unload();
        windows.reset();
        lighting.resetForWorld();
        byte[] bytes = loader.read(AssetLoader.Kind.WORLD, path);
        if (bytes == null) {
            return 0;
        }
        try {
            WldFile wld = WldFile.read(bytes);
            int records =
                    wld.points().size() + wld.sectors().size() + wld.walls().size();
            context.watchdog().charge(FUEL_PER_RECORD * records);
            worlds.install(wld, file, lighting.nearest(0));
        } catch (FormatException e) {
            lateError.set(DivError.NOT_A_WORLD, path + ": " + e.getMessage());
        }
        return 0;
    }

    @Builtin(
            name = "start_mode8",
            origin = DIV2,
            doc = "Starts window 0 to 9 in a region, to show the world as the camera sees it. That is a process whose"
                    + " ctype is c_m8.")
    public int startMode8(int camera, int number, int region) {
        if (worlds.world() != null && Mode8Windows.exists(number) && Regions.exists(region)) {
            windows.start(number, camera, region);
            lighting.buildDefaultShades();
        }
        return 0;
    }

    @Builtin(name = "stop_mode8", origin = DIV2, doc = "Stops a window. Processes keep their bodies.")
    public int stopMode8(int number) {
        if (Mode8Windows.exists(number)) {
            windows.stop(number);
        }
        return 0;
    }

    @Builtin(name = "go_to_flag", origin = DIV2, doc = "Puts the calling process, whose ctype is c_m8, at a flag.")
    public int goToFlag(int flag) {
        World world = worlds.world();
        int id = context.thinkers().running();
        if (world == null || context.memory().cells()[id + Local.CTYPE] != CoordinateType.MODE8) {
            return 0;
        }
        context.watchdog().charge(world.flagCount());
        WldFile.Flag found = world.flag(flag);
        if (found == null) {
            return context.faults().raise(DivError.NO_SUCH_FLAG, Integer.toString(flag));
        }
        controller.goTo(world, id, found);
        return 0;
    }

    /** Does {@code xadvance} for a {@code c_m8} process. It does nothing before the process's first frame. */
    public void advance(int id, int angle, int distance) {
        controller.advance(id, angle, distance);
    }

    /** Updates the bodies and paints the windows. They lie beneath every other layer, whatever {@code m8.z} is. */
    public void paint() {
        // A DIV 1 program has its own locals where DIV 2 has those of mode 8.
        if (context.memory().map().format() == ProgramFormat.DIV1) {
            return;
        }
        controller.readAll();
        windows.paint(worlds.sky());
        controller.writeAll();
    }

    /** Raises the error that has waited for this frame to be shown, if there is one. */
    public void raiseLateError() {
        lateError.raisePending();
    }

    /** Null if there is no world. */
    public @Nullable WorldPlan plan() {
        WldFile world = worlds.toFile();
        if (world == null) {
            return null;
        }
        List<WorldPlan.BodyInfo> infos = new ArrayList<>();
        for (int slot = 0; slot < bodies.slotLimit(); slot++) {
            Body body = bodies.at(slot);
            if (body != null && bodies.of(body.id) != null) {
                infos.add(describe(body));
            }
        }
        return new WorldPlan(world, infos);
    }

    private WorldPlan.BodyInfo describe(Body body) {
        boolean isCamera = IntStream.range(0, Billboard.WINDOWS)
                .anyMatch(window -> (windows.started() >> window & 1) != 0 && windows.cameraOf(window) == body.id);
        return new WorldPlan.BodyInfo(
                body.id,
                context.thinkers().nameOf(body.id),
                whole(body.x),
                WldFile.flipY(whole(body.y)),
                whole(body.base),
                body.heading * StepAngles.MILLIDEGREES_PER_TURN / StepAngles.TURN,
                whole(body.radius),
                requireNonNull(body.sector()).number,
                isCamera);
    }

    @Override
    public void save(StateWriter out) {
        for (Stateful part : parts()) {
            part.save(out);
        }
    }

    /** The graphics and the processes must have been loaded already. */
    @Override
    public void load(StateReader in) {
        for (Stateful part : parts()) {
            part.load(in);
        }
    }

    private List<Stateful> parts() {
        return List.of(lighting, windows, worlds, bodies, lateError);
    }
}
