package trece.roms.modules;

import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;

/** As {@link Kd3d}, with a MAP for a texture. Until it has one, it shades flat. */
@AutoLoad
public final class Kd3dt {
    private Kd3dt() {}

    // Compiled games call these by position, so they are in the order of the original DLL.

    @ComExport("kd3dt_load")
    static int load(String file) {
        return Model.load(file);
    }

    /** Gives 1, or 0 if the file cannot be used. Like any graphic, the texture is shown with the game's palette. */
    @ComExport("kd3dt_settex")
    static int setTexture(String file) {
        return Model.read(file, Model.texture::read) ? 1 : 0;
    }

    @ComExport("kd3dt_draw")
    static void draw(int x, int y, int degreesX, int degreesY, int degreesZ, int percent) {
        Model.request(x, y, degreesX, degreesY, degreesZ, percent);
    }

    @ComExport("kd3dt_setcolor")
    static void setColour(int red, int green, int blue) {
        Model.setColour(red, green, blue);
    }

    /** Mirrors the texture left to right, top to bottom, or both. */
    @ComExport("kd3dt_uvmode")
    static void setFlips(int flipU, int flipV) {
        Model.texture.flipsU = flipU != 0;
        Model.texture.flipsV = flipV != 0;
    }

    /** Exchanges the texture's columns and rows. */
    @ComExport("kd3dt_uvswap")
    static void setSwap(int on) {
        Model.texture.swaps = on != 0;
    }

    @DivExport("post_process_buffer")
    static void paint() {
        Model.drawRequests();
    }
}
