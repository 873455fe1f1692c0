package trece.app.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.storage.state.StateFile;
import trece.loader.SaveStateRequests;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.host.Host;

/**
 * The save state slots of modules such as SAVESTAT. Like the cartridge's own saves, they are read once at the start,
 * written through to the save folder, and included in each checkpoint, so that a recording depends on nothing else.
 */
final class ModuleSaveSlots implements SaveStateRequests {
    /** Names that start with {@code .trece} are hidden from cartridges. */
    private static final String FOLDER = ".trece-slots";

    private static final String SECTION = "slot-";
    private static final int LAST_SLOT = 16;

    private final LoadedCartridge game;
    private final @Nullable Path folder;
    private final Host host;
    private final SortedMap<Integer, byte[]> states = new TreeMap<>();
    private final BitSet toSave = new BitSet();
    private int toLoad;

    ModuleSaveSlots(LoadedCartridge game, @Nullable Path saves, Host host) {
        this.game = game;
        this.host = host;
        folder = saves == null ? null : saves.resolve(FOLDER);
        if (!game.modules().names().isEmpty() && folder != null && Files.isDirectory(folder)) {
            readFolder();
        }
    }

    private void readFolder() {
        for (int slot = 1; slot <= LAST_SLOT; slot++) {
            try {
                if (Files.exists(file(slot))) {
                    states.put(slot, StateFile.read(file(slot)));
                }
            } catch (UserError e) {
                host.warn(String.valueOf(e.getMessage()));
            }
        }
    }

    @Override
    public boolean requestSave(int slot) {
        boolean exists = slot >= 1 && slot <= LAST_SLOT;
        if (exists) {
            toSave.set(slot);
        }
        return exists;
    }

    @Override
    public boolean requestLoad(int slot) {
        boolean available = (slot >= 1 && toSave.get(slot)) || decode(slot) != null;
        toLoad = available ? slot : toLoad;
        return available;
    }

    boolean wantsToSave() {
        return !toSave.isEmpty();
    }

    /** Saves to the slots that the last frame requested. */
    void save(Supplier<Snapshot> console) {
        try {
            byte[] state = StateFile.encode(game.fingerprint(), console.get());
            toSave.stream().forEach(slot -> states.put(slot, state));
            if (folder != null) {
                toSave.stream().forEach(slot -> OutputFileWriter.write(file(slot), state));
            }
        } catch (StateException | UserError e) {
            host.warn("the state was not saved: " + e.getMessage());
        }
        toSave.clear();
    }

    /** Returns the state that the last frame asked to load, or null, and clears the request. */
    @Nullable
    Snapshot takeLoad() {
        int slot = toLoad;
        toLoad = 0;
        return slot == 0 ? null : decode(slot);
    }

    void warnLoadFailed(StateException cause) {
        host.warn("the state was not loaded: " + cause.getMessage());
    }

    private @Nullable Snapshot decode(int slot) {
        byte[] state = states.get(slot);
        try {
            return state == null ? null : StateFile.decode(state, game.fingerprint());
        } catch (StateException e) {
            host.warn("cannot load the state " + file(slot) + ": " + e.getMessage());
            return null;
        }
    }

    /** Adds a section for each slot, and one for the slot that is about to be loaded. */
    void addSections(Map<String, byte[]> sections) {
        states.forEach((slot, state) -> sections.put(SECTION + slot, state));
        if (toLoad != 0) {
            sections.put(SECTION + "to-load", new byte[] {(byte) toLoad});
        }
    }

    void restore(Map<String, byte[]> sections) {
        states.clear();
        for (int slot = 1; slot <= LAST_SLOT; slot++) {
            byte[] state = sections.get(SECTION + slot);
            if (state != null) {
                states.put(slot, state);
            }
        }
        toSave.clear();
        toLoad = Arrays.copyOf(sections.getOrDefault(SECTION + "to-load", new byte[0]), 1)[0];
    }

    private Path file(int slot) {
        Path name = Path.of(SECTION + slot + ".state");
        return folder == null ? name : folder.resolve(name);
    }
}
