package trece.app.run;

import trece.vga.SystemAssets;
import trece.vm.Cartridge;

/**
 * Does, on another thread, the parts of start-up that are the same for every cartridge. The console's thread is finding
 * and reading the cartridge meanwhile, and finds them done or under way.
 */
public final class Preloader {
    private Preloader() {}

    /** The results are dropped: what lasts is the classes that this loads and initialises. */
    public static void run() {
        Cartridge.builtins();
        SystemAssets.palette();
    }
}
