package trece.vm.devices.video.graphic;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.format.FpgFile;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.video.asset.BitmapSerializer;
import trece.vm.devices.video.asset.PixelBudget;

/**
 * The loaded graphics, by library and code. Library 0 also holds the loose maps (those of {@code load_map}, {@code
 * new_map} and {@code write_in_map}, with codes from 1000), and so always counts as loaded.
 */
public final class GraphicStore implements Stateful {
    public static final int LIBRARIES = 64;

    private static final int FIRST_LOOSE = FpgFile.MAX_CODE + 1;
    private static final int LOOSE_MAPS = 1000;
    private static final int LAST_LOOSE = FIRST_LOOSE + LOOSE_MAPS - 1;

    /** In a save state, the library number of a graphic that is in no library and is stored inline. */
    private static final int NO_LIBRARY = -1;

    private final FaultHandler faults;
    private final PixelBudget budget;

    /** Each library's graphics by code. The array of a library that is not loaded is empty. */
    private final @Nullable Graphic[][] libraries = new Graphic[LIBRARIES][];

    private final boolean[] hasFpg = new boolean[LIBRARIES];

    /** Reference counts, from codes, scrolls and mode 7s. A graphic counts against the budget while it has any. */
    private final IdentityHashMap<Graphic, Integer> referenceCounts = new IdentityHashMap<>();

    private int lastLooseCode = FIRST_LOOSE;

    public GraphicStore(FaultHandler faults, PixelBudget budget) {
        this.faults = faults;
        this.budget = budget;
        clearAll();
    }

    public static boolean isLibrary(int file) {
        return file >= 0 && file < LIBRARIES;
    }

    public static int lastCode(int file) {
        return file == 0 ? LAST_LOOSE : FpgFile.MAX_CODE;
    }

    /** Returns the graphic, or null without raising an error. */
    public @Nullable Graphic find(int file, int graph) {
        if (!isLibrary(file)) {
            return null;
        }
        @Nullable Graphic[] library = libraries[file];
        return graph >= 0 && graph < library.length ? library[graph] : null;
    }

    /**
     * Returns the graphic. If there is none, raises error 109, 110, 111 or 121 and, if that is ignored, returns null.
     */
    public @Nullable Graphic lookup(int file, int graph) {
        Graphic graphic = find(file, graph);
        if (graphic == null && checkCodes(file, graph, graph, 1)) {
            faults.raise(DivError.NO_SUCH_GRAPHIC, graph + " in file " + file);
        }
        return graphic;
    }

    /** Whether the library is loaded and both codes are in its range from {@code lowest}; raises the error if not. */
    public boolean checkCodes(int file, int graph, int otherGraph, int lowest) {
        int highest = lastCode(file);
        int checked = graph < lowest || graph > highest ? graph : otherGraph;
        if (!isLibrary(file)) {
            faults.raise(DivError.BAD_FPG_NUMBER, Integer.toString(file));
        } else if (checked < lowest || checked > highest) {
            faults.raise(DivError.BAD_GRAPHIC_NUMBER, checked + " is not in " + lowest + ".." + highest);
        } else if (libraries[file].length == 0) {
            faults.raise(DivError.FPG_NOT_LOADED, Integer.toString(file));
        } else {
            return true;
        }
        return false;
    }

    /** Adds a reference, which keeps the graphic's memory counted until {@link #release}, even if it is unloaded. */
    public void retain(Graphic graphic) {
        if (referenceCounts.put(graphic, referenceCounts.getOrDefault(graphic, 0) + 1) == null) {
            budget.add(PixelBudget.sizeOf(graphic));
        }
    }

    public void release(Graphic graphic) {
        Integer count = referenceCounts.remove(graphic);
        if (count != null && count > 1) {
            referenceCounts.put(graphic, count - 1);
        } else if (count != null) {
            budget.add(-PixelBudget.sizeOf(graphic));
        }
    }

    /** Whether a loose map of this size can be added; raises error 100 if not. */
    public boolean hasRoomForLoose(long bytes, String purpose) {
        if (freeLooseCode() == 0) {
            faults.raise(DivError.NO_MEMORY, "all " + LOOSE_MAPS + " codes for maps are in use");
            return false;
        }
        return budget.hasRoom(bytes, purpose);
    }

    /** Adds a loose map for which there is room, and returns its code. */
    public int addLoose(Graphic graphic) {
        lastLooseCode = freeLooseCode();
        put(0, lastLooseCode, graphic);
        return lastLooseCode;
    }

    void removeLoose(int code) {
        if (code >= FIRST_LOOSE && code <= LAST_LOOSE) {
            put(0, code, null);
        }
    }

    /** The lowest library with no FPG, or {@link #LIBRARIES}. */
    int freeLibrary() {
        int file = 0;
        while (file < LIBRARIES && hasFpg[file]) {
            file++;
        }
        return file;
    }

    boolean hasFpg(int file) {
        return isLibrary(file) && hasFpg[file];
    }

    void addFpg(int file, List<FpgFile.Entry> entries) {
        hasFpg[file] = true;
        if (file != 0) {
            libraries[file] = new Graphic[FIRST_LOOSE];
        }
        for (FpgFile.Entry entry : entries) {
            put(file, entry.code(), entry.graphic());
        }
    }

    void removeFpg(int file) {
        for (int code = 1; code < FIRST_LOOSE; code++) {
            put(file, code, null);
        }
        hasFpg[file] = false;
        if (file != 0) {
            libraries[file] = new Graphic[0];
        }
    }

    /**
     * As in DIV, searches from the last code given out, so only the newest map's code is reused at once. 0 if all are
     * used.
     */
    private int freeLooseCode() {
        for (int i = 0; i < LOOSE_MAPS; i++) {
            int code = FIRST_LOOSE + (lastLooseCode - FIRST_LOOSE + i) % LOOSE_MAPS;
            if (libraries[0][code] == null) {
                return code;
            }
        }
        return 0;
    }

    private void put(int file, int code, @Nullable Graphic graphic) {
        Graphic old = libraries[file][code];
        if (old != null) {
            release(old);
        }
        if (graphic != null) {
            retain(graphic);
        }
        libraries[file][code] = graphic;
    }

    /**
     * Saves a graphic as its library and code, so that it stays shared after a load, or inline if it has been unloaded.
     */
    public void saveReference(StateWriter out, Graphic graphic) {
        for (int file = 0; file < LIBRARIES; file++) {
            int code = Arrays.asList(libraries[file]).indexOf(graphic);
            if (code >= 0) {
                out.putInt(file);
                out.putInt(code);
                return;
            }
        }
        out.putInt(NO_LIBRARY);
        BitmapSerializer.saveGraphic(out, graphic);
    }

    public Graphic loadReference(StateReader in) {
        int file = in.getInt(NO_LIBRARY, LIBRARIES - 1);
        Graphic graphic = file == NO_LIBRARY ? BitmapSerializer.loadGraphic(in) : find(file, in.getInt());
        if (graphic == null) {
            throw new StateException("it is damaged: it names a graphic that it does not hold");
        }
        return graphic;
    }

    /** The loose maps come last, because they change most often and a change shifts everything after it. */
    @Override
    public void save(StateWriter out) {
        for (int file = 0; file < LIBRARIES; file++) {
            out.putBoolean(hasFpg[file]);
            if (hasFpg[file]) {
                saveCodes(out, file, 1, FpgFile.MAX_CODE);
            }
        }
        saveCodes(out, 0, FIRST_LOOSE, LAST_LOOSE);
        out.putInt(lastLooseCode);
    }

    @Override
    public void load(StateReader in) {
        clearAll();
        for (int file = 0; file < LIBRARIES; file++) {
            if (in.getBoolean()) {
                addFpg(file, List.of());
                loadCodes(in, file, FpgFile.MAX_CODE);
            }
        }
        loadCodes(in, 0, LAST_LOOSE);
        lastLooseCode = in.getInt(FIRST_LOOSE, LAST_LOOSE);
    }

    /** Drops every graphic whatever its reference count; a later {@link #release} of one does nothing. */
    private void clearAll() {
        for (Graphic graphic : referenceCounts.keySet()) {
            budget.add(-PixelBudget.sizeOf(graphic));
        }
        referenceCounts.clear();
        Arrays.fill(hasFpg, false);
        Arrays.fill(libraries, new Graphic[0]);
        libraries[0] = new Graphic[LAST_LOOSE + 1];
    }

    private void saveCodes(StateWriter out, int file, int first, int last) {
        for (int code = first; code <= last; code++) {
            Graphic graphic = libraries[file][code];
            if (graphic != null) {
                out.putInt(code);
                BitmapSerializer.saveGraphic(out, graphic);
            }
        }
        out.putInt(0);
    }

    private void loadCodes(StateReader in, int file, int last) {
        for (int code = in.getInt(0, last); code != 0; code = in.getInt(0, last)) {
            put(file, code, BitmapSerializer.loadGraphic(in));
        }
    }
}
