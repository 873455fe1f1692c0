package trece.roms.modules;

import trece.div.AutoLoad;

/** A module that loads by itself and does nothing: a template. Add entry points with {@code @DivExport}. */
@AutoLoad
public final class Demo1 {
    private Demo1() {}

    /** Runs once the imports are bound, before the first frame. */
    static void divmain() {}

    /** Runs when the console shuts down. */
    static void divend() {}
}
