package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.util.List;
import trece.loader.engine.ModuleServices;
import trece.loader.image.LoadableModule;
import trece.loader.image.ModuleException;
import trece.vm.Machine;
import trece.vm.ModuleSystem;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.host.Host;

/**
 * Connects a console to its modules: translates each of the console's hooks into calls of entry points, entities and
 * {@code @Hook} methods.
 */
public final class ModuleHost implements ModuleSystem {
    /** Checks and patches the modules, in the order in which they were found. */
    public interface LoadableModules {
        List<LoadableModule> modules() throws ModuleException;
    }

    private final LoadableModules source;
    private final List<String> warnings;
    private final ModuleServices.Slots slots;

    /** Created by {@link #attach}, which the console calls before it runs a frame. */
    @SuppressWarnings("NullAway.Init")
    private ModuleRuntime runtime;

    private Host host = new Host() {};
    private boolean loaded;

    /** {@code warnings} arose while the modules were resolved, and are reported to the host on {@link #attach}. */
    public ModuleHost(LoadableModules source, List<String> warnings, ModuleServices.Slots slots) {
        this.source = source;
        this.warnings = warnings;
        this.slots = slots;
    }

    @Override
    public void attach(Machine machine) {
        host = machine.context().host();
        warnings.forEach(host::warn);
        runtime = new ModuleRuntime(machine, slots);

        try {
            runtime.load(source.modules());
            loaded = true;
            machine.video().offerPaletteToModules(runtime.linker.x86() == null);
        } catch (ModuleException e) {
            throw machine.context().faults().fatal(DivError.MODULE_LOAD_FAILED, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public MethodHandle function(ExternalFunction function) {
        return runtime.functions.link(function);
    }

    @Override
    public void close() {
        runtime.watchdog.restart();
        runtime.linker.shutDown(host);
    }

    @Override
    public void fileRead(FileKind kind, byte[] file) {
        EntryPoint entry = switch (kind) {
            case FPG -> EntryPoint.PROCESS_FPG;
            case MAP -> EntryPoint.PROCESS_MAP;
            case FNT -> EntryPoint.PROCESS_FNT;
            case SOUND -> EntryPoint.PROCESS_SOUND;
        };
        runtime.entries.call(entry, file);
    }

    @Override
    public void videoModeSet() {
        runtime.engine.refreshVideoMode();
        runtime.entries.call(EntryPoint.SET_VIDEO_MODE);
    }

    @Override
    public void paletteLoaded() {
        // The console installs its own palette before it has modules.
        if (runtime != null) {
            runtime.entries.call(EntryPoint.PROCESS_PALETTE);
        }
    }

    @Override
    public void activePaletteComputed() {
        if (runtime != null) {
            runtime.entries.call(EntryPoint.PROCESS_ACTIVE_PALETTE);
        }
    }

    @Override
    public boolean holdsFrame() {
        runtime.watchdog.restart();
        if (runtime.saver.advance()) {
            runtime.engine.showEditedPalette();
            return true;
        }
        runtime.edicts.startFrame();
        return false;
    }

    @Override
    public boolean observesPainting() {
        return true;
    }

    @Override
    public boolean restoreBackground() {
        return runtime.entries.call(EntryPoint.BACKGROUND_TO_BUFFER);
    }

    @Override
    public void beforeSprites() {
        runtime.entries.call(EntryPoint.PRE_PROCESS_BUFFER);
    }

    @Override
    public void afterScrollPlanes() {
        runtime.entries.call(EntryPoint.POST_PROCESS_SCROLL);
    }

    @Override
    public void afterMode7Ground() {
        runtime.entries.call(EntryPoint.POST_PROCESS_M7);
    }

    @Override
    public boolean paintSprite(
            byte[] pixels, int x, int y, int width, int height, int xg, int yg, int angle, int size, int flags) {
        return runtime.entries.putSprite(pixels, x, y, width, height, xg, yg, angle, size, flags);
    }

    @Override
    public void afterPainting() {
        runtime.entries.call(EntryPoint.POST_PROCESS_BUFFER);
        runtime.engine.showEditedPalette();
    }

    @Override
    public boolean present() {
        boolean replaced = runtime.entries.call(EntryPoint.BUFFER_TO_VIDEO);
        // A frame that ends a wait for a key does not start with holdsFrame.
        runtime.watchdog.restart();
        return replaced;
    }

    @Override
    public boolean watchesProcesses() {
        return !runtime.dispatcher.isEmpty() || runtime.entries.has(EntryPoint.POST_PROCESS);
    }

    @Override
    public void processStarting(int id) {
        runtime.dispatcher.processStarting(id);
    }

    @Override
    public boolean beforeTurn(int id) {
        return runtime.dispatcher.beforeTurn(id);
    }

    @Override
    public void afterTurn(int id) {
        runtime.dispatcher.afterTurn(id);
        runtime.engine.idOffset = id;
        runtime.entries.call(EntryPoint.POST_PROCESS);
    }

    @Override
    public void removing(int id) {
        runtime.dispatcher.removing(id);
    }

    @Override
    public void think(int id) {
        runtime.dispatcher.think(id);
    }

    @Override
    public int createEntity(String name) {
        return runtime.dispatcher.createEntity(name);
    }

    @Override
    public boolean useEntity(int id, int activator) {
        return runtime.dispatcher.use(id, activator);
    }

    @Override
    public void save(StateWriter out) {
        if (!loaded) {
            throw new StateException("a module has failed to load");
        }
        runtime.save(out);
    }

    @Override
    public void load(StateReader in) {
        runtime.load(in);
    }
}
