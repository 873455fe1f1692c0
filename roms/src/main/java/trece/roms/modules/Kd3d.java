package trece.roms.modules;

import trece.div.AutoLoad;
import trece.div.ComExport;
import trece.div.DivExport;

/** Draws a Wavefront OBJ mesh with flat shading, in colours 224 to 239. The work is {@link Model}'s. */
@AutoLoad
public final class Kd3d {
    private Kd3d() {}

    // Compiled games call these by position, so they are in the order of the original DLL.

    /** Gives the number of triangles, or 0 if the file cannot be used. */
    @ComExport("kd3d_load")
    static int load(String file) {
        return Model.load(file);
    }

    /** Draws the mesh when this frame has been painted: turned about x, then y, then z, with its origin at a pixel. */
    @ComExport("kd3d_draw")
    static void draw(int x, int y, int degreesX, int degreesY, int degreesZ, int percent) {
        Model.request(x, y, degreesX, degreesY, degreesZ, percent);
    }

    /** The colour in full light; channels are 0 to 63. */
    @ComExport("kd3d_setcolor")
    static void setColour(int red, int green, int blue) {
        Model.setColour(red, green, blue);
    }

    @DivExport("post_process_buffer")
    static void paint() {
        Model.drawRequests();
    }
}
