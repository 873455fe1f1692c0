package trece.roms;

import java.util.List;
import trece.loader.source.StockModule;

/** The modules that come with the console. They are named, not referred to, so that listing them loads none. */
public final class StockModules {
    public static final List<StockModule> ALL = List.of(
            stock("AGUA", "Agua", "The bottom 20 rows ripple and mirror the picture"),
            stock("CRT", "Crt", "Scan lines on odd rows"),
            stock("DEMO0", "Demo0", "A screen saver: pixels go black"),
            stock("DEMO1", "Demo1", "An empty module that loads by itself, to copy from"),
            stock("DEMO2", "Demo2", "One function, written as it was in C, to copy from"),
            stock("HBOY", "Hboy", "The game on a handheld's green screen, with coarse sound"),
            stock("HUD", "Hud", "Frame rate, resolution and memory"),
            stock("KD3D", "Kd3d", "Flat-shaded Wavefront OBJ meshes"),
            stock("KD3DT", "Kd3dt", "Textured Wavefront OBJ meshes"),
            stock("KEYDISP", "KeyDisp", "A keyboard that lights the keys that are held"),
            stock("MINDLL", "MinDll", "Draws one line: the smallest example"),
            stock("PARTS", "Parts", "Particles over the frame"),
            stock("PLASMA", "Plasma", "A full-screen plasma"),
            stock("SAVESTAT", "SaveStat", "F1 to F5 save the state, F6 to F10 load it"),
            stock("SS1", "Ss1", "A screen saver: the picture melts by brightness"),
            stock("WIPE", "Wipe", "Transitions to black"));

    private StockModules() {}

    private static StockModule stock(String name, String className, String summary) {
        return new StockModule(name, "trece.roms.modules.".concat(className), summary);
    }
}
