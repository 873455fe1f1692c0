package trece.vm.devices.video.asset;

import java.util.ArrayList;
import java.util.List;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Point;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** Writes and reads bitmaps and graphics in a save state. */
public final class BitmapSerializer {
    private BitmapSerializer() {}

    public static void saveBitmap(StateWriter out, Bitmap bitmap) {
        out.putInt(bitmap.width());
        out.putInt(bitmap.height());
        out.putBytes(bitmap.pixels());
    }

    public static Bitmap loadBitmap(StateReader in) {
        int width = in.getInt();
        int height = in.getInt();
        byte[] pixels = in.getBytes();
        if (!Bitmap.isValidSize(width, height) || pixels.length != width * height) {
            throw new StateException("it is damaged: an image's pixels do not match its size");
        }
        return new Bitmap(width, height, pixels);
    }

    public static void saveGraphic(StateWriter out, Graphic graphic) {
        saveBitmap(out, graphic);
        out.putInt(graphic.points().size());
        for (Point point : graphic.points()) {
            out.putInt(point.x());
            out.putInt(point.y());
        }
    }

    public static Graphic loadGraphic(StateReader in) {
        Bitmap bitmap = loadBitmap(in);
        List<Point> points = new ArrayList<>();
        for (int count = in.getInt(0, Graphic.MAX_POINTS); count > 0; count--) {
            points.add(new Point(in.getInt(), in.getInt()));
        }
        return new Graphic(bitmap, points);
    }
}
