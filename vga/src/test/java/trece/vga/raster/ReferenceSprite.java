package trece.vga.raster;

import java.util.List;
import trece.vga.Graphic;

/** A slow, direct implementation of DIV's sprite rules, against which the real rasterisers are tested. */
record ReferenceSprite(Graphic graphic, int x, int y, int angle, int size, int flags) {
    private record Corner(int x, int y, int u, int v) {}

    interface Plotter {
        void plot(int x, int y, int pixel);
    }

    void paint(Plotter out) {
        if (angle == 0) {
            paintUpright(out);
        } else {
            paintRotated(out);
        }
    }

    private void paintUpright(Plotter out) {
        int w = graphic.width();
        int h = graphic.height();
        int left = x - ((flags & 1) != 0 ? w - 1 - graphic.centreX() : graphic.centreX()) * size / 100;
        int top = y - ((flags & 2) != 0 ? h - 1 - graphic.centreY() : graphic.centreY()) * size / 100;
        int columns = w * size / 100;
        int rows = h * size / 100;
        for (int j = 0; j < rows; j++) {
            for (int i = 0; i < columns; i++) {
                int u = (i * (w * 256 / columns)) >> 8;
                int v = (j * (h * 256 / rows)) >> 8;
                out.plot(
                        left + i,
                        top + j,
                        graphic.get((flags & 1) != 0 ? w - 1 - u : u, (flags & 2) != 0 ? h - 1 - v : v));
            }
        }
    }

    private void paintRotated(Plotter out) {
        List<Corner> corners = List.of(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
        int top = corners.stream().mapToInt(Corner::y).min().orElseThrow();
        int bottom = corners.stream().mapToInt(Corner::y).max().orElseThrow();
        int first = corners.stream().map(Corner::y).toList().indexOf(top);
        boolean reversed = (flags & 3) == 1 || (flags & 3) == 2;
        for (int row = top; row <= bottom && top < bottom; row++) {
            Corner left = side(corners, first, reversed ? 1 : 3, row, bottom);
            Corner right = side(corners, first, reversed ? 3 : 1, row, bottom);
            int m = right.x - left.x;
            for (int i = 0; i <= m && m >= 1; i++) {
                int u = left.u + i * ((right.u - left.u) / m);
                int v = left.v + i * ((right.v - left.v) / m);
                out.plot(left.x + i, row, graphic.get(u >> 16, v >> 16));
            }
        }
    }

    private Corner side(List<Corner> corners, int first, int turn, int row, int bottom) {
        for (int at = first; ; at = (at + turn) % 4) {
            Corner p = corners.get(at);
            Corner q = corners.get((at + turn) % 4);
            if (p.y == bottom) {
                return p;
            }
            if (row < q.y) {
                int n = q.y - p.y;
                int k = row - p.y;
                int slope = ((q.x - p.x) << 16) / n;
                return new Corner(
                        ((p.x << 16) + (slope < 0 ? 65535 : 0) + k * slope) >> 16,
                        row,
                        p.u + k * (Integer.signum(q.u - p.u) * (graphic.width() << 16) / n),
                        p.v + k * (Integer.signum(q.v - p.v) * (graphic.height() << 16) / n));
            }
        }
    }

    private Corner corner(int right, int below) {
        int u = right * (graphic.width() - 1) - graphic.centreX();
        int v = below * (graphic.height() - 1) - graphic.centreY();
        float d = (float) (Math.sqrt(u * u + v * v) * (float) (size * (double) 0.01f));
        float t = (float) ((float) (angle * (1.0 / 57295.77951)) + StrictMath.atan2(-v, u));
        int dx = (int) (StrictMath.cos(t) * d);
        int dy = (int) (-StrictMath.sin(t) * d);
        return new Corner(
                (flags & 1) != 0 ? x - dx : x + dx,
                (flags & 2) != 0 ? y - dy : y + dy,
                right * ((graphic.width() << 16) - 1),
                below * ((graphic.height() << 16) - 1));
    }
}
