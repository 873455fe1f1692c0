package trece.roms.modules;

import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.Div;
import trece.div.DivExport;
import trece.div.DivImport;

/** Save states for any game: F1 to F5 save in slots 1 to 5, and F6 to F10 load them. The console keeps them on disk. */
@AutoLoad
public final class SaveStat {
    private static final int SLOTS = 5;
    private static final int F1 = 59;
    private static final int F6 = F1 + SLOTS;

    /** The key that went down in this frame, so that holding one does not repeat. */
    @DivImport("scan_code")
    static int scanCode;

    private SaveStat() {}

    /** Gives 1 if the state will be saved when this frame ends. */
    @ComExport("ss_save")
    static int save(int slot) {
        return isSlot(slot) && Div.saveState(slot) ? 1 : 0;
    }

    /** Gives 1 if the slot holds a state, which will be loaded when this frame ends. */
    @ComExport("ss_load")
    static int load(int slot) {
        return isSlot(slot) && Div.loadState(slot) ? 1 : 0;
    }

    @DivExport("post_process_buffer")
    static void watchKeys() {
        if (scanCode < F6) {
            save(scanCode - F1 + 1);
        } else {
            load(scanCode - F6 + 1);
        }
    }

    private static boolean isSlot(int slot) {
        return slot >= 1 && slot <= SLOTS;
    }
}
