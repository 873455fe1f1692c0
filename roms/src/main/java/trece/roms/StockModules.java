package trece.roms;

import java.util.List;
import trece.loader.source.StockModule;
import trece.roms.modules.Agua;
import trece.roms.modules.Crt;
import trece.roms.modules.Demo0;
import trece.roms.modules.Demo1;
import trece.roms.modules.Demo2;
import trece.roms.modules.Hboy;
import trece.roms.modules.Hud;
import trece.roms.modules.Kd3d;
import trece.roms.modules.Kd3dt;
import trece.roms.modules.KeyDisp;
import trece.roms.modules.MinDll;
import trece.roms.modules.Parts;
import trece.roms.modules.Plasma;
import trece.roms.modules.SaveStat;
import trece.roms.modules.Ss1;
import trece.roms.modules.Wipe;

/**
 * The modules that come with the console. Only their class files are used: each console defines its own patched copies.
 */
public final class StockModules {
    public static final List<StockModule> ALL = List.of(
            new StockModule("AGUA", Agua.class, "The bottom 20 rows ripple and mirror the picture"),
            new StockModule("CRT", Crt.class, "Scan lines on odd rows"),
            new StockModule("DEMO0", Demo0.class, "A screen saver: pixels go black"),
            new StockModule("DEMO1", Demo1.class, "An empty module that loads by itself, to copy from"),
            new StockModule("DEMO2", Demo2.class, "One function, written as it was in C, to copy from"),
            new StockModule("HBOY", Hboy.class, "The game on a handheld's green screen, with coarse sound"),
            new StockModule("HUD", Hud.class, "Frame rate, resolution and memory"),
            new StockModule("KD3D", Kd3d.class, "Flat-shaded Wavefront OBJ meshes"),
            new StockModule("KD3DT", Kd3dt.class, "Textured Wavefront OBJ meshes"),
            new StockModule("KEYDISP", KeyDisp.class, "A keyboard that lights the keys that are held"),
            new StockModule("MINDLL", MinDll.class, "Draws one line: the smallest example"),
            new StockModule("PARTS", Parts.class, "Particles over the frame"),
            new StockModule("PLASMA", Plasma.class, "A full-screen plasma"),
            new StockModule("SAVESTAT", SaveStat.class, "F1 to F5 save the state, F6 to F10 load it"),
            new StockModule("SS1", Ss1.class, "A screen saver: the picture melts by brightness"),
            new StockModule("WIPE", Wipe.class, "Transitions to black"));

    private StockModules() {}
}
