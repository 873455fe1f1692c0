package trece.vm.devices.video.playfield;

import org.jspecify.annotations.Nullable;
import trece.vga.Graphic;
import trece.vga.Point;
import trece.vga.raster.Rect;
import trece.vga.raster.ScrollPlane;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.video.graphic.GraphicStore;

/** Opens, closes, saves and loads the planes of one scroll, and keeps a reference to their maps while they are open. */
record ScrollPlanes(GraphicStore store, Rect area) {
    private static final int WRAP_BOTH = ScrollPlane.WRAP_X | ScrollPlane.WRAP_Y;

    /** DIV reads control point 0 as unsigned, so an unset one starts the plane at its far corner. */
    ScrollPlane openAtOrigin(Graphic map, int flags) {
        Point origin = map.points().isEmpty() ? new Point(0, 0) : map.points().get(0);
        return open(map, flags & WRAP_BOTH, origin.x() & 0xFFFF, origin.y() & 0xFFFF);
    }

    private ScrollPlane open(Graphic map, int wrapping, int x, int y) {
        store.retain(map);
        ScrollPlane plane = new ScrollPlane(map, area.width(), area.height(), wrapping);
        plane.reloadAt(x, y);
        return plane;
    }

    /** Saves the cached picture only if it differs from what the map would give. */
    void save(StateWriter out, ScrollPlane plane) {
        store.saveReference(out, plane.map());
        out.putInt(plane.wrapping());
        out.putInt(plane.x());
        out.putInt(plane.y());
        boolean stale = !plane.matchesMap();
        out.putBoolean(stale);
        if (stale) {
            out.putBytes(plane.picture().pixels());
        }
    }

    ScrollPlane load(StateReader in) {
        ScrollPlane plane = open(store.loadReference(in), in.getInt(0, WRAP_BOTH), in.getInt(), in.getInt());
        if (in.getBoolean()) {
            in.getBytes(plane.picture().pixels());
        }
        return plane;
    }

    void close(@Nullable ScrollPlane plane) {
        if (plane != null) {
            store.release(plane.map());
        }
    }
}
