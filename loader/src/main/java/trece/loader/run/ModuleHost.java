package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.util.List;
import trece.loader.engine.ModuleServices;
import trece.loader.image.ModuleException;
import trece.loader.patch.PatchedModule;
import trece.vm.Machine;
import trece.vm.ModuleSystem;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.host.Host;

/** The modules of one console: turns each moment that the console announces into the calls that modules expect. */
public final class ModuleHost implements ModuleSystem {
    /** Checks and patches the modules, in the order in which they were found. */
    public interface Source {
        List<PatchedModule> modules() throws ModuleException;
    }

    private final Source source;
    private final List<String> warnings;
    private final ModuleServices.Slots slots;

    /** Made by {@link #attach}, which comes before any of the hooks. */
    @SuppressWarnings("NullAway.Init")
    private ModuleRuntime parts;

    private Host host = new Host() {};
    private boolean running;

    /** The warnings are those from finding the modules, when there was no host to take them. */
    public ModuleHost(Source source, List<String> warnings, ModuleServices.Slots slots) {
        this.source = source;
        this.warnings = warnings;
        this.slots = slots;
    }

    @Override
    public void attach(Machine machine) {
        host = machine.context().host();
        warnings.forEach(host::warn);
        parts = new ModuleRuntime(machine, slots);

        try {
            parts.load(source.modules());
            running = true;
            machine.video().offerPaletteToModules();
        } catch (ModuleException e) {
            throw machine.context().faults().fatal(DivError.MODULE_LOAD_FAILED, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public MethodHandle function(ExternalFunction function) {
        return parts.functions.link(function);
    }

    @Override
    public void close() {
        parts.guard.restart();
        parts.linker.shutDown(host);
    }

    @Override
    public void fileRead(FileKind kind, byte[] file) {
        EntryPoint entry = switch (kind) {
            case FPG -> EntryPoint.PROCESS_FPG;
            case MAP -> EntryPoint.PROCESS_MAP;
            case FNT -> EntryPoint.PROCESS_FNT;
            case SOUND -> EntryPoint.PROCESS_SOUND;
        };
        parts.entries.call(entry, file);
    }

    @Override
    public void videoModeSet() {
        parts.engine.followVideoMode();
        parts.entries.call(EntryPoint.SET_VIDEO_MODE);
    }

    @Override
    public void paletteLoaded() {
        // The console installs its own palette before it has modules.
        if (parts != null) {
            parts.entries.call(EntryPoint.PROCESS_PALETTE);
        }
    }

    @Override
    public void activePaletteComputed() {
        if (parts != null) {
            parts.entries.call(EntryPoint.PROCESS_ACTIVE_PALETTE);
        }
    }

    @Override
    public boolean holdsFrame() {
        parts.guard.restart();
        if (parts.saver.advance()) {
            parts.engine.showEditedPalette();
            return true;
        }
        parts.edicts.startFrame();
        return false;
    }

    @Override
    public boolean restoreBackground() {
        return parts.entries.call(EntryPoint.BACKGROUND_TO_BUFFER);
    }

    @Override
    public void beforeSprites() {
        parts.entries.call(EntryPoint.PRE_PROCESS_BUFFER);
    }

    @Override
    public void afterScrollPlanes() {
        parts.entries.call(EntryPoint.POST_PROCESS_SCROLL);
    }

    @Override
    public void afterMode7Ground() {
        parts.entries.call(EntryPoint.POST_PROCESS_M7);
    }

    @Override
    public boolean paintSprite(
            byte[] pixels, int x, int y, int width, int height, int xg, int yg, int angle, int size, int flags) {
        return parts.entries.putSprite(pixels, x, y, width, height, xg, yg, angle, size, flags);
    }

    @Override
    public void afterPainting() {
        parts.entries.call(EntryPoint.POST_PROCESS_BUFFER);
        parts.engine.showEditedPalette();
    }

    @Override
    public boolean present() {
        boolean replaced = parts.entries.call(EntryPoint.BUFFER_TO_VIDEO);
        // A frame that ends a wait for a key does not start with holdsFrame.
        parts.guard.restart();
        return replaced;
    }

    @Override
    public boolean watchesProcesses() {
        return !parts.dispatcher.isIdle() || parts.entries.has(EntryPoint.POST_PROCESS);
    }

    @Override
    public void processStarting(int id) {
        parts.dispatcher.processStarting(id);
    }

    @Override
    public boolean beforeTurn(int id) {
        return parts.dispatcher.beforeTurn(id);
    }

    @Override
    public void afterTurn(int id) {
        parts.dispatcher.afterTurn(id);
        parts.engine.idOffset = id;
        parts.entries.call(EntryPoint.POST_PROCESS);
    }

    @Override
    public void removing(int id) {
        parts.dispatcher.removing(id);
    }

    @Override
    public void think(int id) {
        parts.dispatcher.think(id);
    }

    @Override
    public int createEntity(String name) {
        return parts.dispatcher.createEntity(name);
    }

    @Override
    public boolean useEntity(int id, int activator) {
        return parts.dispatcher.use(id, activator);
    }

    @Override
    public void save(StateWriter out) {
        if (!running) {
            throw new StateException("a module has failed to load");
        }
        parts.save(out);
    }

    @Override
    public void load(StateReader in) {
        parts.load(in);
    }
}
